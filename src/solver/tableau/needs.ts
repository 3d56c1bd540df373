import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { FACES, KING, faceOf, type Face } from '../../core/model/card.ts';
import { NO_PILE } from '../../core/rules/variant.ts';
import type { Sequence } from '../../core/rules/foundation-index.ts';

/** Each weight is for the foundation of a suit that is ahead; its `Later` fellow is for the one behind. */
export const NEED_WEIGHTS = {
  /** The cost of a depth of 100 for the card needed next, and the hundredths of it that are kept for each later card. */
  needed: 20,
  fading: 75,
  neededLater: 7,
  fadingLater: 73,
  /** For each card, the cost of a depth of 100 for the deepest that it must wait for, itself included. */
  delay: 3,
  delayLater: 1,
  /** A card that will come up before one that it must wait for, and so needs somewhere to stand. */
  parked: 20,
  parkedLater: 6,
};

const ABSENT = 1 << 20;

export function fade(weight: number, kept: number): Int32Array {
  const costs = new Int32Array(KING);
  for (let distance = 0, cost = weight * 100; distance < KING; distance++, cost *= kept / 100) costs[distance] = cost;
  return costs;
}

/** Told how deep each card lies, it scores how hard the foundations will find it to get what they need. */
export class Needs {
  private readonly sequences: readonly Sequence[];
  private readonly weights: typeof NEED_WEIGHTS;
  /** By how many cards go home first, in ten-thousandths for each unit of depth. */
  private readonly sooner: Int32Array;
  private readonly later: Int32Array;
  /** By face: the depth of the copy that is easiest to reach, and of the next. */
  readonly depths = new Int32Array(FACES * 2);
  private readonly nearest = this.depths.subarray(0, FACES);
  private readonly second = this.depths.subarray(FACES);

  constructor(sequences: readonly Sequence[], weights: typeof NEED_WEIGHTS) {
    this.sequences = sequences;
    this.weights = weights;
    this.sooner = fade(weights.needed, weights.fading);
    this.later = fade(weights.neededLater, weights.fadingLater);
  }

  clear(): void {
    this.depths.fill(ABSENT);
  }

  note(face: Face, depth: number): void {
    const { nearest, second } = this;
    if (depth < nearest[face]) {
      second[face] = nearest[face];
      nearest[face] = depth;
    } else if (depth < second[face]) second[face] = depth;
  }

  /** Notes a pile whose cards lie evenly deeper from the exposed one down, and returns how many it holds. */
  notePile({ cards, sizes }: Board, pile: number, first: number, further: number): number {
    if (pile === NO_PILE) return 0;
    const start = pile << PILE_BITS;
    for (let at = start + sizes[pile] - 1, depth = first; at >= start; at--, depth += further) {
      this.note(faceOf(cards[at]), depth);
    }
    return sizes[pile];
  }

  /** Of two twins, the shallower counts for the foundation that is ahead, which needs it first. */
  score({ sizes }: Board): number {
    const { nearest, second, sooner, later, weights } = this;
    let depths = 0;
    let delays = 0;
    let parking = 0;
    for (const { faces, piles } of this.sequences) {
      const ahead = Math.max(sizes[piles[0]], sizes[piles[piles.length - 1]]);
      const behind = Math.min(sizes[piles[0]], sizes[piles[piles.length - 1]]);
      for (let place = ahead, deepest = 0; place < faces.length; place++) {
        const depth = nearest[faces[place]];
        if (depth === ABSENT) continue;
        if (depth < deepest) parking += weights.parked;
        else deepest = depth;
        depths += sooner[place - ahead] * depth;
        delays += weights.delay * deepest;
      }
      for (let place = behind, deepest = 0; place < faces.length && piles.length > 1; place++) {
        const depth = (place < ahead ? nearest : second)[faces[place]];
        if (depth === ABSENT) continue;
        if (depth < deepest) parking += weights.parkedLater;
        else deepest = depth;
        depths += later[place - behind] * depth;
        delays += weights.delayLater * deepest;
      }
    }
    return depths / 10_000 + delays / 100 + parking;
  }
}
