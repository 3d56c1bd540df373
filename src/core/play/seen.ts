// What the player has seen: every card that has been face up since the start, and no other. So a stock is unseen until
// they have been through it, and is remembered from then on. All that must not peek starts from here.

import type { Board } from '../model/board.ts';
import { identityOf, isFaceDown, type Card } from '../model/card.ts';
import { REDEALT } from '../model/journal.ts';
import type { Position } from '../model/position.ts';
import { unknownCard } from '../model/unknown.ts';

/** The cards of one pile that have never been face up. The board must have been played from the game's start. */
export function unseenIn(board: Board, pile: number): Card[] {
  // Only a redeal turns cards face down again, and by then the whole stock has been through the waste.
  if (pile === board.variant.stock && board.changedBy(REDEALT, 0)) return [];
  const cards: Card[] = [];
  for (let index = 0; index < board.sizes[pile]; index++)
    if (isFaceDown(board.cardAt(pile, index))) cards.push(board.cardAt(pile, index));
  return cards;
}

/** Those of all the piles, in the order of a position's lines. */
export function unseenCards(board: Board): Card[] {
  const cards: Card[] = [];
  for (let pile = 0; pile < board.sizes.length; pile++) cards.push(...unseenIn(board, pile));
  return cards;
}

/** The position, or an earlier one of the same game, with an unknown card in the place of each unseen one. */
export function masked(position: Position, unseen: readonly Card[]): Position {
  const unknown = new Map(unseen.map((card, number) => [identityOf(card), unknownCard(number)]));
  const piles = position.piles.map((cards) => cards.map((card) => unknown.get(identityOf(card)) ?? card));
  return { ...position, piles };
}
