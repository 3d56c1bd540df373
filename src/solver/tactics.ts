import { apply } from '../core/rules/apply.ts';
import { Board } from '../core/model/board.ts';
import { Hasher } from '../core/model/hash.ts';
import type { Move } from '../core/model/move.ts';
import { listMoves } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import { safeMove } from '../core/play/safe-moves.ts';

/** One edge of a search: a move, or any 32-bit integer that the tactics' `play` turns into several. */
export type Step = number;

/** What a traversal may do in a position. `play` and `force` must depend on nothing but the board and the step. */
export interface Tactics {
  /** Whether every win survives them. */
  readonly complete: boolean;
  /** Writes at most `MOST_MOVES` steps from `start` on, the likeliest first, and returns the index after the last. */
  list(board: Board, steps: Int32Array, start: number): number;
  /** Makes a step's moves with `walker.make`. Without it, each step is one move. */
  play?(walker: Walker, step: Step): void;
  /** Makes the moves that need no choice, at the start and after every step. */
  force?(walker: Walker): void;
  /** Sets the hasher's `low` and `high` in place of its own `update`, to tell positions apart in another way. */
  hash?(board: Board, hasher: Hasher): void;
  /** Whether the position is a dead end. Asked once for each, just before its steps are listed. */
  isLost?(board: Board): boolean;
}

/** A board that is moved about by tactics. */
export class Walker {
  readonly board: Board;
  readonly hasher: Hasher;
  private readonly tactics: Tactics;
  private readonly made: Move[] | null;

  /** Makes the forced moves at once. Every move is added to `made`, if it is given. */
  constructor(position: Position, tactics: Tactics, made: Move[] | null = null) {
    this.board = new Board(position);
    this.hasher = new Hasher(this.board);
    this.tactics = tactics;
    this.made = made;
    tactics.force?.(this);
  }

  make(move: Move): void {
    apply(this.board, move);
    this.made?.push(move);
  }

  /** Makes the step and the moves that it forces. */
  take(step: Step): void {
    const { tactics } = this;
    if (tactics.play) tactics.play(this, step);
    else this.make(step);
    tactics.force?.(this);
  }

  /** Brings the hasher up to date, as the tactics would have it. */
  hash(): Hasher {
    if (this.tactics.hash) this.tactics.hash(this.board, this.hasher);
    else this.hasher.update();
    return this.hasher;
  }
}

/** The ordinary moves that the steps stand for. */
export function movesOf(position: Position, tactics: Tactics, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  const walker = new Walker(position, tactics, moves);
  for (const step of steps) walker.take(step);
  return moves;
}

export function forceSafeMoves(walker: Walker): void {
  for (let move = safeMove(walker.board); move !== null; move = safeMove(walker.board)) walker.make(move);
}

/** Every legal move and no pruning: the reference against which each pruning rule is tested. */
export const UNPRUNED: Tactics = { complete: true, list: listMoves };

export const SAFE_MOVES: Tactics = { ...UNPRUNED, force: forceSafeMoves };
