import { Board } from '../core/model/board.ts';
import { DRAW, ROTATE, type Move } from '../core/model/move.ts';
import { emptyLine, longerLine, spendingMove, type Line } from '../core/play/line.ts';
import { turnedUpSince } from '../core/play/questions.ts';
import { masked, unseenCards, unseenIn } from '../core/play/seen.ts';
import { apply } from '../core/rules/apply.ts';
import { hasRedeals } from '../core/rules/facts.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Played } from '../expert/situation.ts';
import { bestLine, bestOtherLine } from './best-line.ts';
import type { Depth, Situation, Strategy } from './strategy.ts';

const MOST_PLANS = 16;

/** The points of a game at which a plan may have been made. The moves alone decide them. */
interface Points {
  /** Where the long plan starts, and the last progress, where a player who has left that plan gets another. */
  readonly anchor: Situation;
  readonly progress: Situation;
  readonly now: Situation;
  /** The legal moves, where there is nothing to choose between them. */
  readonly forced: readonly Move[] | null;
}

function pointsOf({ start, moves }: Played, stride: number): Points {
  const board = new Board(start);
  const { variant, sizes } = board;
  let unseenInStock = unseenIn(board, variant.stock).length;
  let now = emptyLine(board, board.home);
  // The news is the last rotation, card turned up or draw from a one-pass stock. No position before it can come again.
  let [news, anchor, progress] = [now, now, now];
  for (const move of moves) {
    const { mark } = board;
    apply(board, move);
    now = longerLine(board, now, move);
    const faceDown = sizes[variant.stock] - Number(variant.piles[variant.stock]?.take === 'exposed');
    const drewNew = unseenInStock > 0 && faceDown < unseenInStock;
    if (drewNew) unseenInStock = faceDown;
    if (move === ROTATE || (drewNew && !hasRedeals(variant)) || turnedUpSince(board, mark)) news = now;
    if (drewNew || now.progress) progress = now;
    if (news === now || drewNew || (now.progress && now.length - anchor.length >= stride)) anchor = now;
  }
  const firstPass = unseenInStock > 0 && hasRedeals(variant);
  const only = firstPass ? DRAW : spendingMove(board);
  const legal = legalMoves(board);
  const unseen = unseenCards(board);
  board.rewind(news.mark);
  const position = masked(board.position(), unseen);
  const at = ({ length, bestHome }: Line): Situation => ({
    position,
    past: moves.slice(news.length, length),
    bestHome,
    firstPass,
  });
  const forced = legal.every((move) => move === only) ? legal : null;
  return { anchor: at(anchor), progress: at(progress), now: at(now), forced };
}

/**
 * Says what to do next under one set of rules. A plan holds for as long as the player keeps to it. So a run of quiet
 * moves is seen through, and yet the advice is the same whether or not it was asked for before.
 */
export class Adviser {
  readonly strategy: Strategy;
  /** These save time, and never change an answer. */
  private readonly plans = new Map<string, readonly Move[]>();

  constructor(strategy: Strategy) {
    this.strategy = strategy;
  }

  /** Moves that lead to progress, or a draw that shows new cards; none if no such moves were found. */
  line(game: Played): readonly Move[] {
    const { anchor, progress, now, forced } = pointsOf(game, this.strategy.stride);
    if (forced) return forced;
    let depth: Depth = 'long';
    for (const start of anchor.past.length === progress.past.length ? [anchor] : [anchor, progress]) {
      const plan = this.planFrom(start, depth);
      const since = now.past.slice(start.past.length);
      const keptTo = since.every((move, index) => index >= plan.length || move === plan[index]);
      if (keptTo && (since.length < plan.length || since.length === 0)) return plan.slice(since.length);
      // One hint may take three searches, so those for a player who has left the plan are short.
      if (!keptTo) depth = 'short';
    }
    return this.planFrom(now, 'short');
  }

  /** The best plan that begins with none of those moves, nor with any that comes to the same. */
  otherThan(game: Played, barred: readonly Move[]): readonly Move[] {
    return bestOtherLine(this.strategy, pointsOf(game, Infinity).now, barred);
  }

  /** The index of the best of those ways to begin. */
  bestOf(game: Played, openings: readonly (readonly Move[])[]): number {
    return this.strategy.bestOpening(pointsOf(game, Infinity).now, openings);
  }

  private planFrom(situation: Situation, depth: Depth): readonly Move[] {
    const { position, past, bestHome } = situation;
    const key = [depth, bestHome, position.rotations, position.redeals, past, ...position.piles].join(' ');
    const plan = this.plans.get(key) ?? bestLine(this.strategy, situation, depth);
    if (this.plans.size === MOST_PLANS) this.plans.clear();
    this.plans.set(key, plan);
    return plan;
  }
}
