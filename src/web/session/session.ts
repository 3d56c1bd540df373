import type { ReadonlySignal } from '@preact/signals';
import type { Attempt, Played, Step } from '../../core/play/attempt.ts';
import type { Change } from '../../core/model/journal.ts';
import type { Position } from '../../core/model/position.ts';
import type { Game } from '../../core/rules/game.ts';
import type { Grade } from '../../coach/grade.ts';

export type Aid = 'hint' | 'undo' | 'coach';

/** Where an attempt came from, beyond its cards. */
export interface Origin {
  /** The date whose Daily it is. */
  readonly daily?: string;
  /** Set where the deal was proved winnable before it was dealt. */
  readonly grade?: Grade;
  /** Set for a past game played again, which the statistics leave out. */
  readonly practice?: boolean;
}

/** What a link names. */
export interface Linked {
  readonly attempt: Attempt;
  readonly origin?: Origin;
}

/** How an attempt stood when it was first won. */
export interface Win {
  readonly seconds: number;
  readonly moves: number;
  readonly aids: readonly Aid[];
  /** Set where the game was taken up from a record, so that the time covers only part of it. */
  readonly midway?: boolean;
}

/** What brought the table to its present position. */
export type Happening =
  | { readonly kind: 'dealt' | 'resumed' | 'brought-back' | 'other-tab' | 'restarted' | 'sought' }
  | { readonly kind: 'undone'; readonly step: Step }
  | { readonly kind: 'played' | 'redone'; readonly step: Step; readonly changes: readonly Change[] };

/** A new object after every change to the game on the table. */
export interface Scene {
  /** To read; it is changed only through the session. */
  readonly attempt: Attempt;
  readonly position: Position;
  readonly origin: Origin;
  readonly happening: Happening;
}

/** One page's game in progress. Every change shows in `scene` at once and is then stored. */
export interface Session {
  readonly game: Game;
  readonly scene: ReadonlySignal<Scene>;
  /** Whole seconds of play. The clock starts with the first move and stops while the page is hidden or the game is won. */
  readonly seconds: ReadonlySignal<number>;
  readonly aids: ReadonlySignal<readonly Aid[]>;
  /** Null until the player wins this attempt. Undo does not take it away. */
  readonly win: ReadonlySignal<Win | null>;
  readonly canBringBack: ReadonlySignal<boolean>;
  /** Something that the player should be told: a bad link, or trouble with storage. */
  readonly notice: ReadonlySignal<string | null>;
  dismissNotice(): void;
  play(step: Step): Played;
  undo(): boolean;
  redo(): boolean;
  restart(): void;
  /** Undoes or redoes until that many steps are made. */
  seek(cursor: number): void;
  noteAid(aid: Aid): void;
  /** Replaces the game on the table, which can then be brought back. */
  begin(attempt: Attempt, origin?: Origin): void;
  /** A fresh shuffle under the rule options chosen for the next deal. */
  beginShuffled(): void;
  /** That date's Daily, or today's. */
  beginDaily(date?: string): Promise<void>;
  bringBack(): void;
}
