import { apply } from '../core/rules/apply.ts';
import { Board } from '../core/model/board.ts';
import { Explorer } from '../core/play/explorer.ts';
import { TURNED_UP } from '../core/model/journal.ts';
import { emptyLine, longerLine, spendingMove, type Line } from '../core/play/line.ts';
import { ROTATE, type Move } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import { wayForward } from '../core/play/progress.ts';
import { NO_PILE, hasEndlessStock } from '../core/rules/variant.ts';
import { LookAhead } from './look-ahead.ts';
import { mask } from './mask.ts';
import { weightsFor, type HintWeights } from './weights.ts';

/** How far the plain search for progress goes when the look ahead has found none. */
const RESCUE_STEPS = 8000;

/**
 * Follows a game move by move and says what to do next. A plan is made at a point that the moves alone decide, and
 * holds for as long as the player keeps to it. So a run of quiet moves is seen through, and yet the advice is the same
 * whether or not it was asked for before.
 */
export class Planner {
  private readonly board: Board;
  private readonly weights: HintWeights;
  private readonly moves: Move[] = [];
  private now: Line;
  /** The game up to its last rotation or newly seen card. No position before that can come again. */
  private news: Line;
  /** The game up to where the plan starts. */
  private anchor: Line;
  private plan: readonly Move[] | null = null;

  constructor(start: Position, moves: readonly Move[]) {
    this.board = new Board(start);
    this.weights = weightsFor(start.variant);
    this.now = this.news = this.anchor = emptyLine(this.board, this.board.home);
    for (const move of moves) this.note(move);
  }

  /** Takes note of a legal move. */
  note(move: Move): void {
    const { board, now: before } = this;
    const unseen = this.unseenInStock();
    apply(board, move);
    this.moves.push(move);
    const now = (this.now = longerLine(board, before, move));
    if (move === ROTATE || board.changedBy(TURNED_UP, before.mark) || this.unseenInStock() < unseen) this.news = now;
    if (this.news === now || (now.progress && now.length - this.anchor.length >= this.weights.stride)) {
      this.anchor = now;
      this.plan = null;
    }
  }

  /** Moves that lead to progress and repeat no position; none if no such moves were found. */
  advise(): readonly Move[] {
    const legal = legalMoves(this.board);
    if (legal.every((move) => move === spendingMove(this.board))) return legal;
    const plan = (this.plan ??= this.planFrom(this.anchor));
    const made = this.moves.slice(this.anchor.length);
    if (made.length === 0) return plan;
    const kept = made.length < plan.length && made.every((move, index) => move === plan[index]);
    return kept ? plan.slice(made.length) : this.planFrom(this.now);
  }

  /** The best plan that begins with none of those moves, nor with any that comes to the same. */
  otherThan(barred: readonly Move[]): readonly Move[] {
    const explorer = new Explorer(new Board(mask(this.board).position), this.now.bestHome);
    return new LookAhead(explorer, this.weights, mask(this.board).unseen).plan(barred) ?? [];
  }

  private unseenInStock(): number {
    const { variant, sizes } = this.board;
    return variant.stock === NO_PILE || hasEndlessStock(variant) ? 0 : sizes[variant.stock];
  }

  private planFrom({ bestHome, length }: Line): readonly Move[] {
    const { board, moves, news } = this;
    board.rewind(news.mark);
    const { position, unseen } = mask(board);
    for (const move of moves.slice(news.length)) apply(board, move);
    const explore = (): Explorer => new Explorer(new Board(position), bestHome, moves.slice(news.length, length));
    const way = new LookAhead(explore(), this.weights, unseen).plan() ?? wayForward(explore(), RESCUE_STEPS);
    return typeof way === 'string' ? [] : way;
  }
}
