import { PILE_BITS, type Board } from '../../core/board.ts';
import { builds } from '../../core/build.ts';
import { FACES, FACE_DOWN, KING, faceOf, rankOf } from '../../core/card.ts';
import type { Variant } from '../../core/variant.ts';
import type { Judge } from './beam.ts';

/** Costs, where a card lying on one that it does not build on costs `broken`. */
export const RUN_WEIGHTS = {
  broken: 100,
  /** More for such a card that outranks the one beneath, and for one that can only leave for a gap. */
  rising: 17,
  stranded: 25,
  /** A card that builds on the one beneath, but cannot be lifted with it. */
  mixed: 130,
  mixedRank: -12,
  faceDown: 29,
  /** Any pile that is not a gap, and less for each rank of its lowest card. */
  occupied: 43,
  footing: -2,
  /** The most that a pile costs for being far from empty, and the cost of its cards at which it pays half of that. */
  clutter: 20,
  halfClutter: 579,
  lastClutter: 319,
  /** The part of its cost, in hundredths, that the next card to be dealt to a pile adds already. */
  foresight: 29,
  /** How much more, in hundredths, clutter counts where that card will have somewhere to go, and less if it cannot. */
  passing: 9,
  staying: -1,
  collected: 264,
  firstGap: 71,
  variety: 2,
};

export type RunWeights = typeof RUN_WEIGHTS;

function linkCosts({ build, run }: Variant, weights: RunWeights): Int16Array {
  const costs = new Int16Array(FACE_DOWN * 2 * FACES);
  for (let lower = 0; lower < FACES; lower++) {
    for (let upper = 0; upper < FACES; upper++) {
      let cost = weights.broken;
      if (run && builds(run, lower, upper)) cost = 0;
      else if (builds(build, lower, upper)) cost = weights.mixed + (weights.mixedRank * (rankOf(upper) - 6)) / 6;
      else if (rankOf(upper) === KING) cost += weights.rising + weights.stranded;
      else if (rankOf(upper) >= rankOf(lower)) cost += weights.rising;
      costs[lower * FACES + upper] = cost;
      costs[(lower | FACE_DOWN) * FACES + upper] = cost + weights.faceDown;
    }
  }
  return costs;
}

/** Scores a game that is won by putting runs together on the tableau: few breaks, and some piles nearly clear. */
export class RunJudge implements Judge {
  private readonly weights: RunWeights;
  private readonly links: Int16Array;
  /** Of the position in focus: what each pile's cards cost up to each one, and each pile's size and score. */
  private readonly sums: Int32Array;
  private readonly sizes: Uint8Array;
  private readonly scores: Int32Array;
  /** At `(cards in the stock << 6) + pile`: the next card to be dealt there, and what its clutter weighs. */
  private readonly coming = new Uint8Array(64 << PILE_BITS);
  private readonly clutter = new Int32Array(64 << PILE_BITS);
  private stock = 0;

  constructor(board: Board, weights: RunWeights) {
    const { variant, sizes } = board;
    this.weights = weights;
    this.links = linkCosts(variant, weights);
    this.sums = new Int32Array(board.cards.length);
    this.sizes = new Uint8Array(sizes.length);
    this.scores = new Int32Array(sizes.length);
    const piles = sizes.length - variant.firstTableau;
    for (let left = sizes[variant.stock]; left > 0; left -= piles) {
      const dealt = Array.from({ length: Math.min(piles, left) }, (_, at) =>
        board.cardAt(variant.stock, left - 1 - at),
      );
      dealt.forEach((card, index) => {
        const at = (left << 6) + variant.firstTableau + index;
        const passes = dealt.some((other) => builds(variant.build, other, card));
        const shift = passes ? weights.passing : rankOf(card) === KING ? -weights.staying : 0;
        this.coming[at] = faceOf(card);
        this.clutter[at] = weights.clutter * (1 + shift / 100);
      });
    }
    this.clutter.fill(weights.lastClutter, 0, 64);
  }

  focus(board: Board): void {
    const { cards, sizes, variant } = board;
    const { sums, links } = this;
    this.stock = sizes[variant.stock] ?? 0;
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
      const start = pile << PILE_BITS;
      const end = start + sizes[pile];
      let sum = 0;
      for (let at = start + 1; at < end; at++) sums[at] = sum += links[((cards[at - 1] & 127) << 6) | (cards[at] & 63)];
      this.sizes[pile] = sizes[pile];
      this.scores[pile] = this.pileScore(board, pile, this.stock);
    }
  }

  score(board: Board): number {
    const { sizes, variant, cards } = board;
    const { weights } = this;
    const stock = sizes[variant.stock] ?? 0;
    let score = -((board.home * weights.collected) / KING) | 0;
    let ranks = 0;
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
      const size = sizes[pile];
      score +=
        size === this.sizes[pile] && stock === this.stock ? this.scores[pile] : this.pileScore(board, pile, stock);
      ranks |= size === 0 ? 1 : 1 << (cards[(pile << PILE_BITS) + size - 1] & 15);
    }
    if (ranks & 1) score -= weights.firstGap;
    for (ranks &= ~3; ranks !== 0; ranks &= ranks - 1) score -= weights.variety;
    return score | 0;
  }

  private pileScore({ cards, sizes }: Board, pile: number, stock: number): number {
    const size = sizes[pile];
    if (size === 0) return 0;
    const { links, weights } = this;
    const start = pile << PILE_BITS;
    const end = start + size;
    let at = start + Math.max(1, Math.min(size, this.sizes[pile]));
    let sum = this.sums[at - 1];
    for (; at < end; at++) sum += links[((cards[at - 1] & 127) << 6) | (cards[at] & 63)];
    const next = (stock << 6) + pile;
    const coming = this.coming[next];
    const fit = coming === 0 ? 0 : links[((cards[end - 1] & 63) << 6) | coming] - weights.broken;
    const clutter = (this.clutter[next] * sum) / (sum + weights.halfClutter);
    return (
      (sum + clutter + weights.occupied - weights.footing * rankOf(cards[start]) + (fit * weights.foresight) / 100) | 0
    );
  }
}
