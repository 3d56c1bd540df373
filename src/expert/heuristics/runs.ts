import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { FACES, KING, faceOf, rankOf } from '../../core/model/card.ts';
import { builds } from '../../core/rules/build.ts';
import type { Heuristic } from './heuristic.ts';

export const RUN_WEIGHTS = {
  /** Against a card that does not build on the one beneath, and more if it is the higher of the two. */
  broken: 20,
  rising: 4,
  /** Against a card that builds on the one beneath but cannot be lifted with it, and more for each of its ranks. */
  mixed: 12,
  mixedRank: 0.3,
  /** Against each King that lies on another card. */
  stranded: 5,
  /** Against a pile that is not a gap; less for each rank of its first card. */
  occupied: 20,
  footing: 0.7,
  firstGap: 10,
  /** The most that a pile costs for being far from empty, and the cost of its cards at which it pays half. */
  clutter: 60,
  halfClutter: 100,
  /** For the square of each run's length, and for a finished run. */
  run: 0.1,
  collected: 60,
  /** For each rank that some exposed card would take. */
  variety: 1.5,
};

/** For a game that is won by putting runs together on the tableau: few breaks, and gaps. */
export class RunHeuristic implements Heuristic {
  private readonly board: Board;
  private readonly weights: typeof RUN_WEIGHTS;
  /** At `lower * FACES + upper`; 0 for cards of one run. */
  private readonly links = new Float64Array(FACES * FACES);
  /** Of the position in focus, by pile. */
  private readonly sizes: Uint8Array;
  private readonly costs: Float64Array;

  constructor(board: Board, weights: typeof RUN_WEIGHTS) {
    const { build, run, piles } = board.variant;
    this.board = board;
    this.weights = weights;
    this.sizes = new Uint8Array(piles.length);
    this.costs = new Float64Array(piles.length);
    for (let lower = 0; lower < FACES; lower++) {
      for (let upper = 0; upper < FACES; upper++) {
        let cost = weights.broken;
        if (builds(run ?? build, lower, upper)) cost = 0;
        else if (builds(build, lower, upper)) cost = weights.mixed + weights.mixedRank * rankOf(upper);
        else if (rankOf(upper) > rankOf(lower)) cost += weights.rising;
        this.links[lower * FACES + upper] = rankOf(upper) === KING ? cost + weights.stranded : cost;
      }
    }
  }

  focus(): void {
    const { variant, sizes } = this.board;
    for (const pile of variant.tableauPiles) {
      this.sizes[pile] = sizes[pile];
      this.costs[pile] = this.costOf(pile);
    }
  }

  score(): number {
    const { board, weights } = this;
    const { variant, sizes } = board;
    let score = (weights.collected * board.home) / KING;
    let gap = false;
    let ranks = 0;
    for (const pile of variant.tableauPiles) {
      score -= sizes[pile] === this.sizes[pile] ? this.costs[pile] : this.costOf(pile);
      if (sizes[pile] === 0) gap = true;
      else ranks |= 1 << rankOf(board.exposed(pile));
    }
    // Nothing builds on an Ace.
    for (ranks >>= 2; ranks !== 0; ranks &= ranks - 1) score += weights.variety;
    return gap ? score + weights.firstGap : score;
  }

  private costOf(pile: number): number {
    const { links, weights } = this;
    const { cards, sizes } = this.board;
    if (sizes[pile] === 0) return 0;
    const start = pile << PILE_BITS;
    let cost = 0;
    let squares = 0;
    let length = 1;
    for (let at = start + 1; at < start + sizes[pile]; at++) {
      const link = links[faceOf(cards[at - 1]) * FACES + faceOf(cards[at])];
      cost += link;
      if (link === 0) squares += 2 * length++;
      else length = 1;
    }
    const shape = weights.occupied - weights.footing * rankOf(cards[start]) - weights.run * squares;
    return cost + shape + (weights.clutter * cost) / (cost + weights.halfClutter);
  }
}
