import type { Board } from '../../core/model/board.ts';
import { ACE, KING, QUEEN, SUITS, faceOf, rankOf, suitOf } from '../../core/model/card.ts';
import { builds } from '../../core/rules/build.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Heuristic } from '../search/heuristic.ts';

export const REFILL_WEIGHTS = {
  // Each card in the waste, more for each rank that it is below a Queen, and more again for each card on top of it.
  wasteCard: 60,
  wasteLow: 2,
  wasteDepth: 0.08,
  // Each card in a pile, unless it is built on the one beneath, when it costs only `builtCard`.
  pileCard: 40,
  pileLow: 1.5,
  builtCard: 15,
  // A card above a lower one, more for each rank between them, and more if the lower must go home first.
  cover: 14,
  coverGap: 2,
  coverOwn: 30,
  /** Each rank of a pile's highest card, which delays its refill. */
  highest: 2,
  /** The rank that an Ace counts as: it goes home less readily than a Two. */
  aceRank: 6,
  /** Each doubling of the number of positions met with the same stage and bottom cards. */
  sameness: 50,
  /** How many nodes the first hasty search has, and by what part each later one varies the costs. */
  round: 20_000,
  variety: 0.4,
  /** The rank at which half the faces go home from the waste unasked, and over how many ranks that falls from all to none. */
  hastyRank: 8,
  hastySpread: 10,
};

const BUCKET_BITS = 14;

/** By rank, as a bit mask, the ranks that go before it to the same foundation. */
function earlierRanks({ rules }: Variant): Int32Array {
  const earlier = new Int32Array(KING + 1);
  for (const { base, size, build } of rules.foundations) {
    const [step] = build.steps;
    for (let index = 1, rank = Number(base); step !== 0 && index < size; index++, rank += step) {
      earlier[rank + step] = earlier[rank] | (1 << rank);
    }
  }
  return earlier;
}

/** By suit, the ranks met so far in a pile. */
const beneath = new Int32Array(SUITS.length);

/** Favours a small waste and piles that will empty soon. A stage is a count of cards in the stock, and then of cards out. */
export class RefillHeuristic implements Heuristic {
  private readonly weights: typeof REFILL_WEIGHTS;
  /** How many positions have been scored, by a hash of their stage and bottom cards. */
  private readonly counts = new Int32Array(1 << BUCKET_BITS);
  private readonly ranks = Float64Array.from({ length: KING + 1 }, (_, rank) => rank);
  private readonly earlier: Int32Array;

  constructor(variant: Variant, weights: typeof REFILL_WEIGHTS) {
    this.earlier = earlierRanks(variant);
    this.weights = weights;
    this.ranks[ACE] = weights.aceRank;
  }

  stage({ variant, sizes, home }: Board): number {
    return sizes[variant.stock] > 0 ? variant.cards.length + sizes[variant.stock] : variant.cards.length - home;
  }

  score(board: Board): number {
    const { weights, ranks } = this;
    const { waste, tableauPiles } = board.variant;
    const size = board.sizes[waste];
    let score = size * weights.wasteCard;
    for (let index = 0; index < size; index++) {
      const lowness = QUEEN - ranks[rankOf(board.cardAt(waste, index))];
      score += lowness * (weights.wasteLow + weights.wasteDepth * (size - index));
    }
    for (const pile of tableauPiles) score += this.scorePile(board, pile);
    return score + this.scoreSameness(board);
  }

  /** Positions with the same bottom cards mostly come from the same refills, and would crowd out all the others. */
  private scoreSameness(board: Board): number {
    let key = this.stage(board) << 8;
    for (const pile of board.variant.tableauPiles) {
      if (board.sizes[pile] > 0) key = Math.imul(key ^ faceOf(board.cardAt(pile, 0)), 0x9e3779b1);
    }
    const count = ++this.counts[key >>> (32 - BUCKET_BITS)];
    return this.weights.sameness * Math.log2(count);
  }

  private scorePile(board: Board, pile: number): number {
    const { weights, ranks } = this;
    let score = 0;
    let lowest = KING;
    let highest = 0;
    beneath[0] = beneath[1] = beneath[2] = beneath[3] = 0;
    for (let index = 0; index < board.sizes[pile]; index++) {
      const face = faceOf(board.cardAt(pile, index));
      if (index > 0 && builds(board.variant.build, board.cardAt(pile, index - 1), face)) {
        score += weights.builtCard;
        continue;
      }
      const rank = ranks[rankOf(face)];
      const bit = 1 << rankOf(face);
      score += weights.pileCard + weights.pileLow * (QUEEN - rank);
      if (rank > lowest) score += weights.cover + weights.coverGap * (rank - lowest);
      else lowest = rank;
      if (rank > highest) highest = rank;
      if (beneath[suitOf(face)] & this.earlier[rankOf(face)]) score += weights.coverOwn;
      beneath[suitOf(face)] |= bit;
    }
    return score + weights.highest * highest;
  }
}
