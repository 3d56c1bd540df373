import type { Board } from '../core/model/board.ts';
import { FACES, FACE_DOWN, faceOf, isFaceDown, type Card, type Face } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { hasEndlessStock } from '../core/rules/variant.ts';

/** The face of a card that the player has not seen. It has no rank, so it fits nothing and nothing fits it. */
export const BLANK: Face = 0;

/** Blanks are numbered where a card keeps its copy, from the stock's buried end on. */
const NUMBER_SHIFT = 7;

export function blankNumber(blank: Card): number {
  return blank >> NUMBER_SHIFT;
}

/** All that the player can know. Hint searches nothing else, so it cannot peek. */
export interface View {
  readonly position: Position;
  /** By face, how many copies are among the blanks. */
  readonly unseen: Uint8Array;
}

/** Blanks every face-down card, but for those of a stock that can be turned over without limit. */
export function mask(board: Board): View {
  const { variant, sizes, rotations } = board;
  const unseen = new Uint8Array(FACES);
  const piles = variant.piles.map((): Card[] => []);
  let blanks = 0;
  piles.forEach((cards, pile) => {
    const known = pile === variant.stock && hasEndlessStock(variant);
    for (let index = 0; index < sizes[pile]; index++) {
      const card = board.cardAt(pile, index);
      if (known || !isFaceDown(card)) cards.push(card);
      else {
        unseen[faceOf(card)]++;
        cards.push(BLANK | FACE_DOWN | (blanks++ << NUMBER_SHIFT));
      }
    }
  });
  return { position: { variant, piles, rotations }, unseen };
}
