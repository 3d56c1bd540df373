import type { ReadonlySignal } from '@preact/signals';
import type { Session } from '../session/session.ts';
import type { Table } from '../table/table.ts';

/** Something played on a game's page in place of the game in progress, such as a puzzle. It words its own ending. */
export interface Mode {
  readonly session: Session;
  /** Shown in place of the deal's name. */
  readonly title: ReadonlySignal<string>;
  /** Called once, before the table is first drawn. */
  attach(table: Table): void;
  /** These answer the buttons in place of Hint and the Coach. */
  hint?(): void;
  ask?(): void;
}
