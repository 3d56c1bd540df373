import type { Board } from '../../core/model/board.ts';
import { suitOf } from '../../core/model/card.ts';
import type { Hasher } from '../../core/model/hash.ts';
import { sourceOf, type Move } from '../../core/model/move.ts';
import { listMoves } from '../../core/rules/legal-moves.ts';
import { safeMove } from '../../core/play/safe-moves.ts';
import type { SearchSpace, Walker } from '../search/space.ts';
import { Pretence } from './pretence.ts';

const ANY_SUIT = -1;

/**
 * Complete tactics for one depth-first search: safe moves, the pretence, and one suit at a time.
 *
 * After the last rotation a move affects another suit only by exposing one of its cards, which takes nothing from it.
 * So the moves of any win can be reordered, each waiting until its suit next uncovers another or empties a pile. The
 * search therefore stays with a suit until that happens, and tries the sum of the suits' shuffles, not their product.
 * `wrap` and `transfer` add only moves within a suit, and change nothing in this.
 */
export class Proof implements SearchSpace {
  readonly complete = true;
  /** The suit that must move next, in the position just reached. */
  private suit = ANY_SUIT;
  private pretence: Pretence | null = null;

  list(board: Board, steps: Int32Array, start: number): number {
    const end = listMoves(board, steps, start);
    if (this.suit === ANY_SUIT) return end;
    let kept = start;
    for (let index = start; index < end; index++) {
      if (suitOf(board.exposed(sourceOf(steps[index]))) === this.suit) steps[kept++] = steps[index];
    }
    return kept;
  }

  play(walker: Walker, move: Move): void {
    const { board } = walker;
    this.suit = board.rotations === 0 ? suitOf(board.exposed(sourceOf(move))) : ANY_SUIT;
    this.make(walker, move);
  }

  force(walker: Walker): void {
    for (let move = safeMove(walker.board); move !== null; move = safeMove(walker.board)) this.make(walker, move);
  }

  hash(_: Board, hasher: Hasher): void {
    hasher.update();
    hasher.high ^= this.suit;
  }

  isLost(board: Board): boolean {
    return (this.pretence ??= new Pretence(board, 'together')).play() > 0;
  }

  private make(walker: Walker, move: Move): void {
    const { board } = walker;
    const from = sourceOf(move);
    walker.make(move);
    if (this.suit === ANY_SUIT) return;
    if (board.sizes[from] === 0 || suitOf(board.exposed(from)) !== this.suit) this.suit = ANY_SUIT;
  }
}
