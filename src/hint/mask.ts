import type { Board } from '../core/model/board.ts';
import { FACES, faceOf, isFaceDown, type Card, type Face } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { isUnknown, unknownCard } from '../core/model/unknown.ts';
import { hasEndlessStock } from '../core/rules/variant.ts';

/** The face of a card that the player has not seen. It has no rank, so it fits nothing and nothing fits it. */
export const BLANK: Face = 0;

/** Blanks are numbered where a card keeps its copy, from the stock's buried end on. */
export function blankNumber(blank: Card): number {
  return blank >> 7;
}

/** All that the player can know. Hint searches nothing else, so it cannot peek. */
export interface View {
  readonly position: Position;
  /** By face, how many copies are among the blanks. */
  readonly unseen: Uint8Array;
}

/**
 * Blanks every face-down card, but for those of an endless stock that the player has drawn before: all but the
 * `undrawn` ones at its buried end.
 */
export function mask(board: Board, undrawn = 0): View {
  const { variant, sizes, rotations } = board;
  const unseen = new Uint8Array(FACES);
  for (const card of variant.cards) unseen[faceOf(card)]++;
  let blanks = 0;
  const piles = variant.piles.map((_, pile): Card[] => {
    const remembered = pile === variant.stock && hasEndlessStock(variant);
    const cards: Card[] = [];
    for (let index = 0; index < sizes[pile]; index++) {
      const card = board.cardAt(pile, index);
      const known = !isUnknown(card) && ((remembered && index >= undrawn) || !isFaceDown(card));
      if (known) unseen[faceOf(card)]--;
      cards.push(known ? card : unknownCard(blanks++));
    }
    return cards;
  });
  return { position: { variant, piles, rotations }, unseen };
}
