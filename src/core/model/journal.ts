// A journal entry is a small integer: bits 0-2 hold its kind, 3-8 and 9-14 two piles, and the rest a count of cards.

/** Cards carried as a unit, by the player or as a finished run. */
export const MOVED = 0;
export const COLLECTED = 1;
/** Cards dealt one at a time, so that their order reverses. */
export const DRAWN = 2;
export const REDEALT = 3;
export const REFILLED = 4;
export const TURNED_UP = 5;
export const PILE_ROTATED = 6;
export const ROTATION_SPENT = 7;

const KINDS = [
  'moved',
  'collected',
  'drawn',
  'redealt',
  'refilled',
  'turned-up',
  'pile-rotated',
  'rotation-spent',
] as const;

/** One thing that a move changed. A change within one pile has it as both `from` and `to`. */
export interface Change {
  readonly kind: (typeof KINDS)[number];
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export function makeEntry(kind: number, from: number, to: number, count: number): number {
  return kind | (from << 3) | (to << 9) | (count << 15);
}

export function readEntry(entry: number): Change {
  return { kind: KINDS[entry & 7], from: (entry >> 3) & 63, to: (entry >> 9) & 63, count: entry >> 15 };
}
