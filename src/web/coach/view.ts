import type { Verdict } from '../../solver/solve.ts';

export interface Action {
  readonly label: string;
  readonly run: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** A game's positions in a row, from cursor 0 to `last`. */
export interface TimelineView {
  readonly last: number;
  readonly lastWinnable: number;
  readonly firstLost: number;
  readonly cursor: number;
  /** The position on show, in words. */
  readonly label: string;
  readonly seek: (cursor: number) => void;
}

/** All that the Coach's panel shows. */
export interface View {
  readonly headline: string;
  readonly note?: string;
  /** The answer for the position of the game on the table. */
  readonly verdict?: Verdict | 'thinking';
  readonly busy?: boolean;
  readonly timeline?: TimelineView;
  readonly actions: readonly Action[];
}
