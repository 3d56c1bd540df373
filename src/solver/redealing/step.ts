import type { Step } from '../search/space.ts';

// A step in the counted layout: bits 0-5 hold the card, 6-8 where it comes from, 9-10 where it goes, and 11-18 which
// pile, foundation or place in the stock it comes from. The bits above are free for sorting.

/** The stock and the waste together. */
export const FROM_HAND = 0;
/** The lowest card of a pile's exposed run. */
export const FROM_HEAD = 1;
/** Any other card of an exposed run. */
export const FROM_RUN = 2;
export const FROM_RESERVE = 3;
export const FROM_HOME = 4;

export const TO_HOME = 0;
export const TO_BASE = 1;
export const TO_GAP = 2;

export const STEP_BITS = 19;

export function makeStep(card: number, from: number, to: number, where = 0): Step {
  return card | (from << 6) | (to << 9) | (where << 11);
}

export function cardIn(step: Step): number {
  return step & 63;
}

export function fromIn(step: Step): number {
  return (step >> 6) & 7;
}

export function toIn(step: Step): number {
  return (step >> 9) & 3;
}

export function whereIn(step: Step): number {
  return (step >> 11) & 255;
}
