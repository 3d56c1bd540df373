import type { Board } from '../../core/board.ts';
import { ACE, KING, QUEEN, faceOf, rankOf, suitOf } from '../../core/card.ts';
import type { Variant } from '../../core/variant.ts';
import type { Guide } from '../best-first.ts';
import { jitter } from '../jitter.ts';
import { varied, weightsFor } from '../weights.ts';

export const REFILL_WEIGHTS = {
  // Each card in the waste, more for each rank that it is below a Queen, and more again for each card on top of it.
  wasteCard: 50,
  wasteLow: 2,
  wasteDepth: 0.08,
  // Each card in a pile, unless it is built on the one beneath, when it costs only `builtCard`.
  pileCard: 40,
  pileLow: 2,
  builtCard: 8,
  // A card above a lower one, more for each rank between them, and more if the lower must go home first.
  cover: 14,
  coverGap: 2,
  coverOwn: 14,
  /** Each rank of a pile's highest card, which delays its refill. */
  highest: 2,
  /** The rank that an Ace counts as: it goes home less readily than a Two. */
  aceRank: 6,
  /** With the stock empty, how many cards home make a stage. */
  stageCards: 2,
  /** How many nodes pass before the first fresh start, and by what part each fresh start varies the costs. */
  round: 100_000,
  variety: 0.4,
};

const ROUND_GROWTH = 1.5;
/** As bit masks: the ranks that go to the even foundations, and those that go to the odd. */
const ALIKE = [0x1554, 0x0aa8];

/** By suit, the ranks met so far in a pile. */
const beneath = new Int32Array(4);

/** Favours a small waste and piles that will empty soon. A stage is a count of cards in the stock. */
export class RefillGuide implements Guide {
  readonly restarts: { nodes: number; growth: number };
  private readonly usual: typeof REFILL_WEIGHTS;
  private weights: typeof REFILL_WEIGHTS;
  private readonly ranks = Float64Array.from({ length: KING + 1 }, (_, rank) => rank);

  constructor(variant: Variant) {
    this.weights = this.usual = weightsFor(variant, REFILL_WEIGHTS);
    this.restarts = { nodes: this.usual.round, growth: ROUND_GROWTH };
    this.ranks[ACE] = this.usual.aceRank;
  }

  begin(round: number): void {
    if (round > 0) this.weights = varied(this.usual, jitter(round), this.usual.variety);
  }

  stage({ variant, sizes, home }: Board): number {
    const { stageCards } = this.usual;
    const late = Math.ceil(variant.cards.length / stageCards);
    return sizes[variant.stock] > 0
      ? late + sizes[variant.stock]
      : Math.floor((variant.cards.length - home) / stageCards);
  }

  score(board: Board): number {
    const { weights, ranks } = this;
    const { waste, firstTableau } = board.variant;
    const size = board.sizes[waste];
    let score = size * weights.wasteCard;
    for (let index = 0; index < size; index++) {
      const lowness = QUEEN - ranks[rankOf(board.cardAt(waste, index))];
      score += lowness * (weights.wasteLow + weights.wasteDepth * (size - index));
    }
    for (let pile = firstTableau; pile < board.sizes.length; pile++) score += this.scorePile(board, pile);
    return score;
  }

  private scorePile(board: Board, pile: number): number {
    const { weights, ranks } = this;
    let score = 0;
    let lowest = KING;
    let highest = 0;
    beneath[0] = beneath[1] = beneath[2] = beneath[3] = 0;
    for (let index = 0; index < board.sizes[pile]; index++) {
      const face = faceOf(board.cardAt(pile, index));
      if (index > 0 && face + 1 === faceOf(board.cardAt(pile, index - 1))) {
        score += weights.builtCard;
        continue;
      }
      const rank = ranks[rankOf(face)];
      const bit = 1 << rankOf(face);
      score += weights.pileCard + weights.pileLow * (QUEEN - rank);
      if (rank > lowest) score += weights.cover + weights.coverGap * (rank - lowest);
      else lowest = rank;
      if (rank > highest) highest = rank;
      if (beneath[suitOf(face)] & (bit - 1) & ALIKE[face & 1]) score += weights.coverOwn;
      beneath[suitOf(face)] |= bit;
    }
    return score + weights.highest * highest;
  }
}
