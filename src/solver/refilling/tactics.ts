import type { Board } from '../../core/board.ts';
import { builds } from '../../core/build.ts';
import { ACE, faceOf, rankOf } from '../../core/card.ts';
import { Homes } from '../../core/homes.ts';
import { DRAW, makeMove } from '../../core/move.ts';
import { LEGAL } from '../../core/refusal-codes.ts';
import { drawRefusal, isTableauClosed, tableauRefusal } from '../../core/refusal.ts';
import { forceSafeMoves, type Tactics, type Walker } from '../tactics.ts';
import { isDeadEnd } from './dead-end.ts';

const homes = new Homes();

/**
 * Every legal move, but for those that lead to the same position as another: foundations that take the same card
 * are alike, and so are gaps.
 */
function list(board: Board, steps: Int32Array, start: number): number {
  const { variant, sizes } = board;
  const { waste, firstTableau, build } = variant;
  let end = start;
  homes.survey(board);
  for (let from = waste; from < sizes.length; from = from === waste ? firstTableau : from + 1) {
    if (sizes[from] === 0) continue;
    const face = faceOf(board.exposed(from));
    if (homes.places[face] > 0) steps[end++] = makeMove(from, homes.first[face]);
  }
  if (drawRefusal(board) === LEGAL) steps[end++] = DRAW;
  if (isTableauClosed(board)) return end;
  const gap = sizes.indexOf(0, firstTableau);
  for (let from = waste; from < sizes.length; from = from === waste ? firstTableau : from + 1) {
    if (sizes[from] === 0) continue;
    const card = board.exposed(from);
    for (let to = firstTableau; to < sizes.length; to++) {
      const fits = sizes[to] > 0 ? builds(build, board.exposed(to), card) : to === gap;
      if (fits && tableauRefusal(board, to, card) === LEGAL) steps[end++] = makeMove(from, to);
    }
  }
  return end;
}

export const THOROUGH: Tactics = { complete: true, list, force: forceSafeMoves, isLost: isDeadEnd };

/** Sends home every tableau card that fits, but for Aces, whose order matters, and a pile's last, which brings a refill. */
function forceHastily(walker: Walker): void {
  const { board } = walker;
  const { variant, sizes } = board;
  if (!isTableauClosed(board)) return forceSafeMoves(walker);
  homes.survey(board);
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
    if (sizes[pile] < 2) continue;
    const face = faceOf(board.exposed(pile));
    if (homes.places[face] === 0 || rankOf(face) === ACE) continue;
    walker.make(makeMove(pile, homes.first[face]));
    return forceHastily(walker);
  }
}

/** A shortcut while the tableau is closed, when no card can serve as a base. It may rob a twin of its place. */
export const HASTY: Tactics = { ...THOROUGH, complete: false, force: forceHastily };
