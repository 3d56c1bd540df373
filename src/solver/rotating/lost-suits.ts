import { SUITS, suitOf, type Card, type Suit } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import { freshContext } from '../search/context.ts';
import { Memory, MemorySpent } from '../store/memory.ts';
import { hasCrescentRules } from './assumptions.ts';
import { EVERY_SUIT } from './projection/projection.ts';
import { SuitBySuit } from './projection/suit-by-suit.ts';

/**
 * The cards of these suits cannot all get home with the rotations that are left, even if every card of another suit
 * vanished once it was exposed, except those that are `staying`.
 */
export interface LostSuits {
  /** One, two or three. */
  readonly suits: readonly Suit[];
  /** Cards of other suits that lie over theirs, and that no win could move before the next rotation. */
  readonly staying: readonly Card[];
}

const MEMORY_MB = 24;

/** In each pile, the lowest card of the highest staying run of another suit, if it covers a card of these. */
function stayingOver({ variant, piles }: Position, suits: readonly Suit[], counts: readonly number[]): Card[] {
  return counts.flatMap((count, ordinal) => {
    const cards = piles[variant.tableauPiles[ordinal]].slice(0, count);
    const isOwn = cards.map((card) => suits.includes(suitOf(card)));
    let at = isOwn.lastIndexOf(false);
    while (at > 0 && suitOf(cards[at - 1]) === suitOf(cards[at])) at--;
    return at > 0 && isOwn.slice(0, at).includes(true) ? [cards[at]] : [];
  });
}

/** Proves a loss from fewer suits than all. Null if it cannot within that many nodes, or the game is not like Crescent. */
export function lostSuits(position: Position, nodes = 100_000): LostSuits | null {
  if (!hasCrescentRules(position.variant)) return null;
  const search = new SuitBySuit(position, freshContext(new Memory(MEMORY_MB)), 'lost suits');
  try {
    if (search.advance(nodes) !== 'exhausted' || search.lostSuits === EVERY_SUIT) return null;
  } catch (error) {
    if (error instanceof MemorySpent) return null;
    throw error;
  } finally {
    search.release();
  }
  const suits = SUITS.filter((suit) => search.lostSuits & (1 << suit));
  return { suits, staying: stayingOver(position, suits, search.staying) };
}
