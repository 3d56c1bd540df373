import { lowestOf, type Random } from '../../search/random.ts';
import type { Code } from './placement.ts';

/**
 * A bit for each card, in four words: Clubs and Diamonds, Hearts and Spades, and then their twins. A suit has sixteen
 * bits, so a card is bit `code & 31` of word `code >> 5`, and a shift by one gives its neighbours.
 */
export type CardSet = Int32Array;
export const WORDS = 4;

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(set: CardSet): number {
  return bitsIn(set[0]) + bitsIn(set[1]) + bitsIn(set[2]) + bitsIn(set[3]);
}

/** One card at random, from a set of that size. */
export function pickFrom(set: CardSet, size: number, random: Random): Code {
  let skip = size > 1 ? random.below(size) : 0;
  for (let word = 0; ; word++) {
    for (let bits = set[word]; bits !== 0; bits &= bits - 1) if (skip-- === 0) return (word << 5) | lowestOf(bits);
  }
}
