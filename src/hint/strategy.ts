import { Board } from '../core/model/board.ts';
import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { Explorer } from '../core/play/explorer.ts';

/** What a plan is made from. Every unseen card in it is unknown, so Hint cannot peek. */
export interface Situation {
  /** The game as it was after the last move that can never be taken back, and the moves made since. */
  readonly position: Position;
  readonly past: readonly Move[];
  readonly bestHome: number;
  /** Whether a stock that will come round again holds cards that the player has yet to see. */
  readonly firstPass: boolean;
}

/** A `short` search is about a third of a `long` one. A `thorough` one is the last resort, and tries every sort of move. */
export type Depth = 'short' | 'long' | 'thorough';

export interface Outlook {
  /** The best line found; null if none makes progress. */
  readonly moves: readonly Move[] | null;
  /** Whether it had better wait until the stock has been seen. */
  readonly waits: boolean;
  /** The line to the position that looks best, progress or none. Empty if that is the present one. */
  readonly tidying: readonly Move[];
}

/** How Hint weighs moves under one set of rules. */
export interface Strategy {
  /** How many moves of a plan are made before progress calls for a new one. */
  readonly stride: number;
  /** Its lines keep off the positions of the past, and begin with no barred move, nor one that comes to the same. */
  outlook(situation: Situation, depth: Depth, barred?: readonly Move[]): Outlook;
  /** The index of the best of those ways to begin, for a player who means to make one of them. */
  bestOpening(situation: Situation, openings: readonly (readonly Move[])[]): number;
  /** Whether the position looks worse after the move. */
  dislikes(seen: Position, move: Move): boolean;
}

/** An explorer that keeps off the positions which the game has been in that many times. */
export function explore({ position, past, bestHome }: Situation, visits = 1): Explorer {
  return new Explorer(new Board(position), bestHome, past, visits);
}
