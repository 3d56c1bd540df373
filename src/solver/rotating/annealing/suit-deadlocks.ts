import { SUITS, faceOf, suitOf } from '../../../core/model/card.ts';
import type { Variant } from '../../../core/rules/variant.ts';
import { lowestOf } from '../../search/random.ts';
import { scramble } from '../../search/scramble.ts';
import { DeadlockRelaxation, NO_CARD } from '../deadlock.ts';
import { withEnds, type Ends } from '../ends.ts';
import { WORDS } from './card-set.ts';
import type { ChainedTable } from './chained-table.ts';
import { TWIN } from './placement.ts';

const CACHE_BITS = 12;
const MOST_PILES = 32;

/**
 * Runs the deadlock relaxation on each suit by itself, as if a card covered only its own suit, so that every deadlock
 * shows. It is for a position with no rotation left. Most trials leave most suits as they were, so answers are kept by
 * a short hash; a wrong one can only misjudge a line.
 */
export class SuitDeadlocks {
  /** In the last position looked at: the piles and the cards that are deadlocked, and their suits as a bit mask. */
  piles = 0;
  cards = 0;
  suits = 0;
  private readonly relaxation: DeadlockRelaxation;
  private readonly chains = {
    faces: Array.from({ length: TWIN * 2 }, (_, card) => faceOf(card)),
    beneath: Array.from({ length: TWIN * 2 }, () => NO_CARD),
  };
  /** Pairs: a suit's hash, and its deadlocked cards with their piles eight bits up. */
  private readonly cache = new Int32Array(2 << CACHE_BITS);
  // By suit: its hash, its last card met in a pile, how many piles hold it, and at `suit * MOST_PILES` its top cards.
  private readonly hashes = new Int32Array(SUITS.length);
  private readonly last = new Uint8Array(SUITS.length);
  private readonly counts = new Uint8Array(SUITS.length);
  private readonly tops = new Uint8Array(SUITS.length * MOST_PILES);

  constructor(variant: Variant) {
    this.relaxation = new DeadlockRelaxation(variant);
  }

  look(table: ChainedTable): void {
    const { cache, hashes } = this;
    let ends = 0;
    this.link(table);
    this.piles = this.cards = this.suits = 0;
    for (let suit = 0; suit < SUITS.length; suit++) ends = withEnds(ends, suit, table.up(suit), table.down(suit));
    for (let suit = 0; suit < SUITS.length; suit++) {
      const hash = scramble(hashes[suit], ends & (255 << (suit << 3)));
      const at = (hash >>> (32 - CACHE_BITS)) * 2;
      if (cache[at] !== hash) {
        cache[at] = hash;
        cache[at + 1] = this.run(suit, ends);
      }
      this.cards += cache[at + 1] & 255;
      this.piles += cache[at + 1] >> 8;
      if (cache[at + 1] !== 0) this.suits |= 1 << suit;
    }
  }

  private link(table: ChainedTable): void {
    const { hashes, last, counts, tops } = this;
    const { beneath } = this.chains;
    for (let suit = 0; suit < SUITS.length; suit++) hashes[suit] = counts[suit] = 0;
    for (let word = 0; word < WORDS; word++) {
      for (let bits = table.exposed(word); bits !== 0; bits &= bits - 1) {
        last[0] = last[1] = last[2] = last[3] = NO_CARD;
        for (let card = (word << 5) | lowestOf(bits); card !== NO_CARD; card = table.beneath[card]) {
          const suit = suitOf(card);
          const above = last[suit];
          if (above === NO_CARD) tops[suit * MOST_PILES + counts[suit]++] = card;
          else beneath[above] = card;
          beneath[card] = NO_CARD;
          last[suit] = card;
          hashes[suit] += scramble(card << 8, above);
        }
      }
    }
  }

  private run(suit: number, ends: Ends): number {
    const { relaxation, chains, tops } = this;
    relaxation.clear();
    for (let at = suit * MOST_PILES, end = at + this.counts[suit]; at < end; at++) {
      relaxation.addPile(tops[at], faceOf(tops[at]));
    }
    relaxation.run(chains, ends);
    let cards = 0;
    for (let index = 0; index < relaxation.stuckCount; index++) {
      for (let card = relaxation.stuck[index]; card !== NO_CARD; card = chains.beneath[card]) cards++;
    }
    return cards | (relaxation.stuckCount << 8);
  }
}
