import { PILE_BITS, type Board } from '../../core/board.ts';
import { FACES, FACE_DOWN, KING, faceOf, type Face } from '../../core/card.ts';
import { NO_PILE, hasEndlessStock } from '../../core/variant.ts';
import type { Judge } from './beam.ts';
import type { Lanes } from './lanes.ts';

export const FOUNDATION_WEIGHTS = {
  /** What a card costs where it lies; one that is home costs nothing. */
  inTableau: 40,
  inWaste: 140,
  inReserve: 300,
  faceDown: 100,
  /** A card that does not build on the one beneath. */
  broken: 50,
  /** A card above one that goes home sooner: on any foundation, on its own, and for each rank in the waste. */
  blocking: 20,
  blockingOwn: 40,
  blockingWaste: 3,
  /** Any pile that is not a gap, less for each rank of its lowest card, and more if it is not one run. */
  occupied: 120,
  footing: 5,
  cluttered: 40,
  firstGap: 50,
  /** The cost of the depth of the card that a foundation needs next, and the hundredths kept for each later card. */
  needed: 20,
  fading: 75,
  neededLater: 8,
  fadingLater: 75,
  /** Depths, in hundredths of a broken card's: under a card of a run, in the waste, and in the stock. */
  runDepth: 40,
  wasteFloor: 100,
  wasteDepth: 50,
  stockFloor: 100,
  stockDepth: 10,
  lowInWaste: 5,
};

export type FoundationWeights = typeof FOUNDATION_WEIGHTS;

const ABSENT = 1 << 20;
const MOST_RANKS = 16;

function fade(weight: number, kept: number): Float64Array {
  return Float64Array.from({ length: MOST_RANKS }, (_, distance) => (weight / 100) * (kept / 100) ** distance);
}

/** Scores a game in which cards go home one by one: few left, in good order, and those needed soon near the top. */
export class FoundationJudge implements Judge {
  private readonly weights: FoundationWeights;
  private readonly lanes: Lanes;
  private readonly endless: boolean;
  /** By face, how late it goes home, from 0 to 12 however long its foundation. */
  private readonly order = new Uint8Array(FACES);
  private readonly soon: Float64Array;
  private readonly later: Float64Array;
  /** By face: the depth of the copy that is easiest to reach, and of the next. */
  private readonly nearest = new Int32Array(FACES);
  private readonly second = new Int32Array(FACES);

  constructor(board: Board, lanes: Lanes, weights: FoundationWeights) {
    this.weights = weights;
    this.lanes = lanes;
    this.endless = hasEndlessStock(board.variant);
    for (const { faces } of lanes.all)
      faces.forEach((face, index) => (this.order[face] = (index * KING) / faces.length));
    this.soon = fade(weights.needed, weights.fading);
    this.later = fade(weights.neededLater, weights.fadingLater);
  }

  score(board: Board): number {
    const { variant, sizes } = board;
    const { weights, nearest, second } = this;
    for (let face = 0; face < FACES; face++) nearest[face] = second[face] = ABSENT;
    let score = this.handScore(board);
    let gap = false;
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
      if (sizes[pile] === 0) gap = true;
      else score += this.pileScore(board, pile);
    }
    return (score - (gap ? weights.firstGap : 0) + this.needScore(board)) | 0;
  }

  private note(face: Face, depth: number): void {
    const { nearest, second } = this;
    if (depth < nearest[face]) {
      second[face] = nearest[face];
      nearest[face] = depth;
    } else if (depth < second[face]) second[face] = depth;
  }

  private notePile({ cards, sizes }: Board, pile: number, floor: number, step: number): number {
    if (pile === NO_PILE) return 0;
    const start = pile << PILE_BITS;
    for (let at = start + sizes[pile] - 1, depth = floor; at >= start; at--, depth += step) {
      this.note(faceOf(cards[at]), depth);
    }
    return sizes[pile];
  }

  private handScore(board: Board): number {
    const { stock, waste, reserve } = board.variant;
    const { weights, order } = this;
    let score = weights.inReserve * this.notePile(board, reserve, 0, 100);
    if (this.endless) {
      const cards =
        this.notePile(board, stock, weights.stockFloor, 0) + this.notePile(board, waste, weights.stockFloor, 0);
      return score + weights.inWaste * cards;
    }
    this.notePile(board, stock, weights.stockFloor, weights.stockDepth);
    const wasted = this.notePile(board, waste, weights.wasteFloor, weights.wasteDepth);
    let lowest = MOST_RANKS;
    for (let index = 0; index < wasted; index++) {
      const place = order[faceOf(board.cardAt(waste, index))];
      score += weights.inWaste + weights.lowInWaste * (6 - place);
      if (place > lowest) score += weights.blockingWaste * (place - lowest);
      else lowest = place;
    }
    return score;
  }

  private pileScore({ cards, sizes, variant }: Board, pile: number): number {
    const { weights, order } = this;
    const { laneOf } = this.lanes;
    const { refusals } = variant.build;
    const start = pile << PILE_BITS;
    const end = start + sizes[pile];
    let score = weights.occupied - weights.footing * order[faceOf(cards[start])] + weights.inTableau * sizes[pile];
    let depth = 0;
    let breaks = 0;
    for (let at = end - 1; at > start; at--) {
      const face = faceOf(cards[at]);
      this.note(face, depth);
      const hidden = cards[at - 1] & FACE_DOWN;
      if (hidden) score += weights.faceDown;
      else if (refusals[(faceOf(cards[at - 1]) << 6) | face] === 0) {
        depth += weights.runDepth;
        continue;
      }
      depth += 100;
      breaks++;
      let blocks = 0;
      for (let below = start; below < at; below++) {
        const other = faceOf(cards[below]);
        if (order[other] < order[face]) blocks |= laneOf[other] === laneOf[face] ? 3 : 1;
      }
      score += weights.broken + (blocks & 1) * weights.blocking + (blocks >> 1) * weights.blockingOwn;
    }
    this.note(faceOf(cards[start]), depth);
    return breaks > 0 ? score + weights.cluttered : score;
  }

  /** The nearest copy of a card is meant for the foundation that is furthest on, and its twin for the other. */
  private needScore({ sizes }: Board): number {
    const { nearest, second, soon, later } = this;
    const lanes = this.lanes.all;
    let score = 0;
    for (let lane = 0; lane < lanes.length; lane++) {
      const { faces, piles } = lanes[lane];
      const one = sizes[piles[0]];
      const other = sizes[piles[piles.length - 1]];
      const ahead = Math.max(one, other);
      const behind = Math.min(one, other);
      for (let index = behind; index < faces.length; index++) {
        const face = faces[index];
        const spare = index < ahead ? nearest[face] : second[face];
        if (index >= ahead && nearest[face] !== ABSENT) score += soon[index - ahead] * nearest[face];
        if (spare !== ABSENT) score += later[index - behind] * spare;
      }
    }
    return score;
  }
}
