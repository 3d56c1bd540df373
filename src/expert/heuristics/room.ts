import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { KING, SUITS, isRed, rankOf, suitOf } from '../../core/model/card.ts';
import { builds } from '../../core/rules/build.ts';
import type { Heuristic } from './heuristic.ts';

export const ROOM_WEIGHTS = {
  /** For each card on a foundation, less `ahead` for each rank by which it outruns the cards that might be built on it. */
  home: 5,
  ahead: 1,
  /** Against each card in a cell. */
  cell: 4,
  /** For each gap, and for each rank of a pile's first card. */
  gap: 6,
  footing: 0.2,
  /** Against having few gaps and empty cells: this is divided by one more than their number. */
  cramped: 25,
  /** Against a card that is not built on the one beneath, and more if it lies over a lower card, or a lower of its suit. */
  broken: 2,
  overLower: 3,
  overSuit: 1,
  /** Against each card that lies over the one which a foundation needs next. */
  buried: 1,
};

/** For a tableau built down, under foundations built up in suit from the Ace: order in the piles, and room to move. */
export class RoomHeuristic implements Heuristic {
  private readonly board: Board;
  private readonly weights: typeof ROOM_WEIGHTS;
  /** By suit: the rank of its lowest foundation, and the set of ranks met so far on the way up a pile. */
  private readonly lowest = new Uint8Array(SUITS.length);
  private readonly beneath = new Int32Array(SUITS.length);

  constructor(board: Board, weights: typeof ROOM_WEIGHTS) {
    this.board = board;
    this.weights = weights;
  }

  score(): number {
    const { board, weights } = this;
    const { variant, sizes } = board;
    let score = this.scoreFoundations();
    let spaces = 0;
    for (const pile of variant.cellPiles) {
      if (sizes[pile] > 0) score -= weights.cell;
      else spaces++;
    }
    for (const pile of variant.tableauPiles) {
      if (sizes[pile] > 0) score -= this.costOfPile(pile);
      else {
        score += weights.gap;
        spaces++;
      }
    }
    return score - weights.cramped / (1 + spaces);
  }

  private scoreFoundations(): number {
    const { board, weights, lowest } = this;
    const { variant, sizes } = board;
    const { foundationPiles, foundations } = variant;
    for (let suit = 0; suit < SUITS.length; suit++) lowest[suit] = KING;
    for (let index = 0; index < foundationPiles.length; index++) {
      const { suit } = foundations[index];
      if (suit !== 'any') lowest[suit] = Math.min(lowest[suit], sizes[foundationPiles[index]]);
    }
    const black = Math.min(lowest[0], lowest[3]);
    const red = Math.min(lowest[1], lowest[2]);
    let ahead = 0;
    for (const pile of foundationPiles)
      if (sizes[pile] > 0) ahead += Math.max(0, sizes[pile] - 2 - (isRed(board.exposed(pile)) ? black : red));
    return weights.home * board.home - weights.ahead * ahead;
  }

  private costOfPile(pile: number): number {
    const { weights, beneath, lowest } = this;
    const { cards, sizes, variant } = this.board;
    const start = pile << PILE_BITS;
    const end = start + sizes[pile];
    let cost = -weights.footing * rankOf(cards[start]);
    beneath[0] = beneath[1] = beneath[2] = beneath[3] = 0;
    let ranks = 0;
    for (let at = start; at < end; at++) {
      const rank = rankOf(cards[at]);
      const suit = suitOf(cards[at]);
      const lowerRanks = (1 << rank) - 1;
      if (at > start && !builds(variant.build, cards[at - 1], cards[at])) cost += weights.broken;
      if (ranks & lowerRanks) cost += weights.overLower;
      if (beneath[suit] & lowerRanks) cost += weights.overSuit;
      if (rank === lowest[suit] + 1) cost += weights.buried * (end - at - 1);
      ranks |= 1 << rank;
      beneath[suit] |= 1 << rank;
    }
    return cost;
  }
}
