import type { Board } from '../../core/model/board.ts';
import { faceOf, identityOf, type Card, type Face } from '../../core/model/card.ts';
import { countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import { apply } from '../../core/rules/apply.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { refusalOf } from '../../core/rules/refusal.ts';
import { isFoundation, isTableau } from '../../core/rules/variant.ts';
import type { Placing } from './facts.ts';

/** Asks a question of the position after some moves, and takes them back. */
export function after<Answer>(board: Board, moves: readonly Move[], ask: () => Answer): Answer {
  const { mark } = board;
  for (const move of moves) apply(board, move);
  const answer = ask();
  board.rewind(mark);
  return answer;
}

/** The card that a move takes, or the first of those that it does. */
export function lifted(board: Board, move: Move): Card {
  const from = sourceOf(move);
  return identityOf(board.cardAt(from, board.sizes[from] - countOf(move)));
}

export function placingOf(board: Board, move: Move): Placing {
  const to = destinationOf(move);
  const onto = isTableau(board.variant, to) && board.sizes[to] > 0 ? board.exposed(to) : null;
  return { card: lifted(board, move), to, onto };
}

export function goesHome({ variant }: Board, move: Move): boolean {
  return isCardMove(move) && isFoundation(variant, destinationOf(move)) && !isFoundation(variant, sourceOf(move));
}

export function movesHome(board: Board): Move[] {
  return legalMoves(board).filter((move) => goesHome(board, move));
}

/** How many copies of the face are not on a foundation. */
export function copiesOut(board: Board, face: Face): number {
  let copies = board.variant.cards.filter((card) => faceOf(card) === face).length;
  for (const pile of board.variant.foundationPiles) {
    for (let index = 0; index < board.sizes[pile]; index++) if (faceOf(board.cardAt(pile, index)) === face) copies--;
  }
  return copies;
}

/** The place in a line of the first move that is illegal, or takes another card, when the line's first is left out. */
export function firstDependent(board: Board, line: readonly Move[]): number | null {
  const { mark } = board;
  const cards = line.map((move) => {
    const card = isCardMove(move) ? lifted(board, move) : null;
    apply(board, move);
    return card;
  });
  board.rewind(mark);
  let place = 1;
  for (; place < line.length; place++) {
    const move = line[place];
    if (refusalOf(board, move) !== LEGAL || (isCardMove(move) && lifted(board, move) !== cards[place])) break;
    apply(board, move);
  }
  board.rewind(mark);
  return place < line.length ? place : null;
}
