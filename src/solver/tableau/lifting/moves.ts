import type { Board } from '../../../core/model/board.ts';
import { faceOf, isFaceDown, isRed, rankOf, type Face } from '../../../core/model/card.ts';
import { countOf, destinationOf, makeMove, sourceOf, type Move } from '../../../core/model/move.ts';
import { apply } from '../../../core/rules/apply.ts';
import { builds } from '../../../core/rules/build.ts';
import { legalMoves } from '../../../core/rules/legal-moves.ts';
import { LEGAL } from '../../../core/rules/refusal-codes.ts';
import { refusalOf } from '../../../core/rules/refusal.ts';
import { isTableau } from '../../../core/rules/variant.ts';
import { HOME } from './relaxation.ts';

/** How many arrangements are tried to make way for one action. */
const MOST_ARRANGEMENTS = 6;

/** The card's pile, and how many cards lift it. */
function locate(board: Board, face: Face): [pile: number, count: number] {
  for (const pile of board.variant.tableauPiles) {
    const size = board.sizes[pile];
    for (let index = 0; index < size; index++)
      if (faceOf(board.cardAt(pile, index)) === face) return [pile, size - index];
  }
  throw new Error('a card to be moved is not on the tableau');
}

/** The one move that takes the action, or null if it is not legal. */
function directly(board: Board, action: number): Move[] | null {
  const { variant } = board;
  const [from, count] = locate(board, faceOf(action));
  for (const to of action >= HOME ? variant.foundationPiles : variant.tableauPiles) {
    if (refusalOf(board, makeMove(from, to, count)) === LEGAL) return [makeMove(from, to, count)];
  }
  return null;
}

/** Whether it takes a settled card from one base to its like. */
function isCrossing(board: Board, move: Move): boolean {
  const from = sourceOf(move);
  const left = board.sizes[from] - countOf(move);
  if (left === 0 || !isTableau(board.variant, destinationOf(move))) return false;
  const base = board.cardAt(from, left - 1);
  return !isFaceDown(base) && builds(board.variant.build, base, board.cardAt(from, left));
}

/** The move that takes the action, after the fewest crossings that make it legal. Null if none is found. */
export function movesFor(board: Board, action: number): Move[] | null {
  const direct = directly(board, action);
  if (direct) return direct;
  const { mark } = board;
  // An arrangement is known by the ranks and colours of the cards that have crossed an odd number of times.
  const arrangements = [{ crossed: 0, line: [] as Move[] }];
  for (let index = 0; index < arrangements.length && index < MOST_ARRANGEMENTS; index++) {
    const { crossed, line } = arrangements[index];
    for (const move of line) apply(board, move);
    const here = board.mark;
    for (const move of legalMoves(board).filter((legal) => isCrossing(board, legal))) {
      const base = board.exposed(destinationOf(move));
      const next = crossed ^ (1 << (rankOf(base) * 2 + Number(isRed(base))));
      if (arrangements.some((known) => known.crossed === next)) continue;
      arrangements.push({ crossed: next, line: [...line, move] });
      apply(board, move);
      const last = directly(board, action);
      board.rewind(last ? mark : here);
      if (last) return [...line, move, ...last];
    }
    board.rewind(mark);
  }
  return null;
}
