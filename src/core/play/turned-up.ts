import { Board } from '../model/board.ts';
import { identityOf, isFaceDown, type Card } from '../model/card.ts';
import type { Move } from '../model/move.ts';
import type { Position } from '../model/position.ts';
import { isUnknown } from '../model/unknown.ts';
import { apply } from '../rules/apply.ts';

export interface PlacedCard {
  readonly card: Card;
  readonly pile: number;
}

/** The unknown cards that a legal move would turn up, with the piles in which they lie now, the nearest first. */
export function unknownTurnedUp(position: Position, move: Move): PlacedCard[] {
  const board = new Board(position);
  apply(board, move);
  const shown = board.position().piles.flatMap((cards) => cards.filter((card) => !isFaceDown(card)));
  return position.piles.flatMap((cards, pile) =>
    cards
      .filter((card) => isUnknown(card) && shown.includes(identityOf(card)))
      .map((card) => ({ card, pile }))
      .reverse(),
  );
}
