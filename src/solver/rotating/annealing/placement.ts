import { Board } from '../../../core/model/board.ts';
import { FACES, faceOf, identityOf, suitOf, type Card } from '../../../core/model/card.ts';
import { ROTATE, destinationOf, makeMove, sourceOf, type Move } from '../../../core/model/move.ts';
import type { Position } from '../../../core/model/position.ts';
import { apply } from '../../../core/rules/apply.ts';
import { isFoundation } from '../../../core/rules/variant.ts';
import { SuitFoundations } from '../ends.ts';

/** A card in seven bits: its face, and `TWIN` for the second copy. */
export type Code = number;
export const TWIN = FACES;

export function codeOf(card: Card): Code {
  return faceOf(card) | (identityOf(card) === faceOf(card) ? 0 : TWIN);
}

/**
 * A move told by its cards, so that it still means something when they lie in other piles: the code of the card moved,
 * and eight bits up the code of its base, or one of the places below.
 */
export type Placement = number;

export const ROTATION: Placement = 0;
/** The ascending and the descending foundation. `ACROSS` is added for a card that comes from the other one. */
export const UP = 128;
export const DOWN = 129;
export const ACROSS = 2;

export function placementOf(board: Board, { ascending }: SuitFoundations, move: Move): Placement {
  if (move === ROTATE) return ROTATION;
  const card = board.exposed(sourceOf(move));
  const to = destinationOf(move);
  if (!isFoundation(board.variant, to)) return codeOf(card) | (codeOf(board.exposed(to)) << 8);
  const across = isFoundation(board.variant, sourceOf(move)) ? ACROSS : 0;
  return codeOf(card) | (((to === ascending[suitOf(card)] ? UP : DOWN) + across) << 8);
}

function moveOf(board: Board, { ascending, descending }: SuitFoundations, placement: Placement): Move {
  if (placement === ROTATION) return ROTATE;
  const pileOf = (code: Code): number =>
    board.variant.tableauPiles.filter((pile) => board.sizes[pile] > 0 && codeOf(board.exposed(pile)) === code)[0];
  const card = placement & 255;
  const place = placement >> 8;
  if (place < UP) return makeMove(pileOf(card), pileOf(place));
  const [to, other] = (place & ~ACROSS) === UP ? [ascending, descending] : [descending, ascending];
  return makeMove(place & ACROSS ? other[suitOf(card)] : pileOf(card), to[suitOf(card)]);
}

export function movesOf(position: Position, placements: Int32Array): Move[] {
  const board = new Board(position);
  const foundations = new SuitFoundations(position.variant);
  return Array.from(placements, (placement) => {
    const move = moveOf(board, foundations, placement);
    apply(board, move);
    return move;
  });
}
