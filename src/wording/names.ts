import { rankOf, suitOf, type Card, type Suit } from '../core/model/card.ts';
import { foundationAt, type Variant } from '../core/rules/variant.ts';
import type { Build } from '../core/rules/vocabulary.ts';

const SUIT_NAMES = ['Clubs', 'Diamonds', 'Hearts', 'Spades'];
const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export function rankName(rank: number): string {
  return RANK_NAMES[rank] ?? String(rank);
}

export function suitName(suit: Suit): string {
  return SUIT_NAMES[suit];
}

/** "7 of Hearts". */
export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
}

/** "pile 3", "the waste", "the ascending Hearts foundation": a name that no other pile of the game has. */
export function pileName(variant: Variant, pile: number): string {
  const { kind, ordinal } = variant.piles[pile];
  switch (kind) {
    case 'tableau':
      return `pile ${ordinal + 1}`;
    case 'cell':
      return `cell ${ordinal + 1}`;
    case 'foundation':
      return foundationName(variant, pile);
    case 'stock':
    case 'waste':
    case 'reserve':
      return `the ${kind}`;
  }
}

function foundationName(variant: Variant, pile: number): string {
  const foundation = foundationAt(variant, pile);
  const { group, suit } = foundation;
  const alike = variant.foundations.filter((other) => other.group === group && other.suit === suit);
  const words = [
    variant.rules.foundations.length > 1 ? group.label : '',
    suit === 'any' ? '' : suitName(suit),
    'foundation',
  ];
  const name = words.filter(Boolean).join(' ');
  return alike.length > 1 ? `${name} ${alike.indexOf(foundation) + 1}` : `the ${name}`;
}

/** What starts a foundation: "an Ace", "the King of Hearts". */
export function baseName(rank: number, suit: Suit | 'any'): string {
  return suit === 'any' ? withArticle(rankName(rank)) : `the ${rankName(rank)} of ${suitName(suit)}`;
}

/** "down in suit by twos". */
export function buildName({ steps, suit }: Build): string {
  const direction = steps.length > 1 ? 'up or down' : steps[0] > 0 ? 'up' : 'down';
  const suits = { same: 'in suit', alternate: 'in alternating colours', any: 'in any suit' }[suit];
  return `${direction} ${suits}${Math.abs(steps[0]) === 2 ? ' by twos' : ''}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 card", "3 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "12,345". */
export function grouped(count: number): string {
  return count.toLocaleString('en-GB');
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** "an Ace", "an 8", "a 7 of Hearts". */
export function withArticle(name: string): string {
  return `${/^[A8]/.test(name) ? 'an' : 'a'} ${name}`;
}
