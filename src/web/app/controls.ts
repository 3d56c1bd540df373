import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Mode } from '../feature/mode.ts';
import { NOT_LOADED } from '../storage/format.ts';
import { settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';

/** What is drawn round the table's own message, and over the board. */
export interface Surroundings {
  readonly before?: ComponentChildren;
  readonly after?: ComponentChildren;
  /** Whether the table's message is left to screen readers. */
  readonly silent?: boolean;
  readonly strip?: ComponentChildren;
  readonly buttons?: ComponentChildren;
  readonly overlay?: ComponentChildren;
}

export type Command =
  'undo' | 'redo' | 'hint' | 'rotate' | 'ask' | 'deal' | 'daily' | 'restart' | 'pause' | 'calendar' | 'menu';

export type Commands = Readonly<Record<Command, () => void>>;

type Loader = () => Promise<{ attach: (controls: Controls) => Commands }>;

/** The page as the first cards need it. All else is in `later/`, which is fetched once they are painted. */
export class Controls {
  readonly table: Table;
  readonly mode: Mode | null;
  readonly surroundings = signal<Surroundings>({});
  /** Whether the guided start is on. It is known from the first paint, so that its space is there from then. */
  readonly guiding = signal(false);
  /** Keys pressed before the rest had loaded, for it to act on. */
  readonly earlyKeys: KeyboardEvent[] = [];
  private readonly load: Loader;
  private commands: Commands | null = null;
  private loading?: Promise<void>;

  constructor(table: Table, mode: Mode | null, load: Loader) {
    this.load = load;
    this.table = table;
    this.mode = mode;
    addEventListener('keydown', (event) => this.commands ?? this.earlyKeys.push(event));
    this.guiding.value = this.guidanceIsDue();
  }

  /** A guided start begins with a deal that has no move, and goes on after a reload. */
  guidanceIsDue(): boolean {
    const { game, scene } = this.table.session;
    const { introduced, introducing } = settings.peek();
    const due = game.id in introducing || scene.peek().moves.length === 0;
    return !this.mode && due && !introduced.includes(game.id) && this.table.state.peek() === 'playing';
  }

  loadTheRest(): Promise<void> {
    return (this.loading ??= this.load().then(
      ({ attach }) => void (this.commands = attach(this)),
      () => void (this.loading = undefined),
    ));
  }

  /** A button's action. One pressed in the instant before the rest has loaded is carried out then. */
  command(name: Command): () => void {
    return () => {
      if (this.commands) return this.commands[name]();
      void this.loadTheRest().then(() => (this.commands ? this.commands[name]() : this.table.say(NOT_LOADED)));
    };
  }
}
