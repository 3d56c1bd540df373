import type { Board } from '../../core/model/board.ts';
import { KING, rankOf } from '../../core/model/card.ts';
import { overlapping } from '../../core/play/overlaps.ts';
import { baseRank, isCovered } from '../../core/rules/refusal.ts';
import { NO_PILE, foundationAt } from '../../core/rules/variant.ts';
import type { Heuristic } from './heuristic.ts';

export const CLEARING_WEIGHTS = {
  /** Against each card that has yet to go, more if it is covered, and the square of each pile's size. */
  left: 10,
  covered: 2,
  depth: 0.4,
  /** Against the square of how many of those cards have each rank. */
  alike: 0.5,
  /** Against each of them, divided by one more than the number of cards left with which, or after which, it could go. */
  lonely: 20,
  /** Against each that has no such card. */
  stranded: 60,
};

/** For a game in which nothing is built, and all turns on the order in which cards are taken. */
export class ClearingHeuristic implements Heuristic {
  private readonly board: Board;
  private readonly weights: typeof CLEARING_WEIGHTS;
  /** The piles that a win must empty. */
  private readonly piles: number[];
  /** By rank: the ranks that help it go, how many cards are not home, and how many of those are in those piles. */
  private readonly helpers: number[][];
  private readonly out = new Uint8Array(KING + 1);
  private readonly left = new Uint8Array(KING + 1);

  constructor(board: Board, weights: typeof CLEARING_WEIGHTS) {
    const { variant } = board;
    const { pairPile, rules, foundationPiles } = variant;
    const ranks = Array.from({ length: rules.pack.highestRank + 1 }, (_, rank) => rank);
    const { followers } = foundationAt(variant, foundationPiles[0]).build;
    const helps = (helper: number, rank: number): boolean =>
      pairPile === NO_PILE
        ? followers[helper].some((face) => rankOf(face) === rank)
        : helper + rank === baseRank(board, pairPile);
    this.board = board;
    this.weights = weights;
    this.piles = variant.piles.flatMap(({ kind }, pile) => (kind === 'foundation' ? [] : pile));
    this.helpers = ranks.map((rank) => ranks.filter((helper) => helper > 0 && helps(helper, rank)));
  }

  score(): number {
    const { board, weights, out, left } = this;
    const { variant, sizes } = board;
    out.fill(variant.rules.pack.copies * variant.rules.pack.suits.length);
    left.fill(0);
    // The last card of a foundation that is built on still helps the next to go.
    const kept = variant.pairPile === NO_PILE ? 1 : 0;
    for (const pile of variant.foundationPiles) {
      for (let index = 0; index < sizes[pile] - kept; index++) out[rankOf(board.cardAt(pile, index))]--;
    }
    let cost = 0;
    for (const pile of this.piles) if (sizes[pile] > 0) cost += this.costOfPile(pile);
    for (let rank = 1; rank <= KING; rank++) cost += weights.alike * left[rank] * left[rank];
    return -cost;
  }

  private costOfPile(pile: number): number {
    const { board, weights } = this;
    const size = board.sizes[pile];
    let cost = weights.left * size + (isCovered(board, pile) ? weights.covered : 0);
    cost += weights.depth * size * size;
    for (let index = 0; index < size; index++) {
      const rank = rankOf(board.cardAt(pile, index));
      this.left[rank]++;
      if (this.helpers[rank].length === 0) continue;
      const helpers = this.countHelpers(pile, rank);
      cost += helpers > 0 ? weights.lonely / (1 + helpers) : weights.stranded;
    }
    return cost;
  }

  private countHelpers(pile: number, rank: number): number {
    const { board } = this;
    const { variant, sizes } = board;
    const ranks = this.helpers[rank];
    let count = 0;
    for (const helper of ranks) count += this.out[helper];
    if (variant.pairPile === NO_PILE) return count;
    for (const other of overlapping(variant)[pile])
      if (sizes[other] > 0 && rankOf(board.exposed(other)) === ranks[0]) count--;
    return count;
  }
}
