/**
 * A card is a small integer, so that boards fit typed arrays:
 * bits 0-3 hold the rank, 4-5 the suit, 6 is set while it lies face down, and 7-9 tell it from its twins.
 */
export type Card = number;

/** Rank and suit alone: all that the rules and the notation know of a card. */
export type Face = number;

export type Suit = 0 | 1 | 2 | 3;

export const CLUBS = 0;
export const DIAMONDS = 1;
export const HEARTS = 2;
export const SPADES = 3;
export const SUITS: readonly Suit[] = [CLUBS, DIAMONDS, HEARTS, SPADES];

export const ACE = 1;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;

/** One more than the largest face, for tables indexed by face. */
export const FACES = 64;
export const FACE_DOWN = 64;

/** Indexed by rank, so the first letter is unused. */
export const RANK_LETTERS = '-A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';

export function makeCard(rank: number, suit: Suit, copy = 0): Card {
  return rank | (suit << 4) | (copy << 7);
}

export function rankOf(card: Card): number {
  return card & 15;
}

export function suitOf(card: Card): Suit {
  return ((card >> 4) & 3) as Suit;
}

export function faceOf(card: Card): Face {
  return card & 63;
}

export function isRed(card: Card): boolean {
  const suit = suitOf(card);
  return suit === DIAMONDS || suit === HEARTS;
}

export function isFaceDown(card: Card): boolean {
  return (card & FACE_DOWN) !== 0;
}

/** The same number wherever the card lies and whichever way up, and unlike its twin's. */
export function identityOf(card: Card): number {
  return card & ~FACE_DOWN;
}

/** `7H`, whichever way up the card lies. */
export function formatFace(card: Card): string {
  return RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];
}

/** `7H`, `<7H>` face down, or `??` for a card that nobody has named. */
export function formatCard(card: Card): string {
  if (rankOf(card) === 0) return '??';
  return isFaceDown(card) ? `<${formatFace(card)}>` : formatFace(card);
}
