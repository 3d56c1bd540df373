import type { Board } from '../../core/model/board.ts';
import { DRAW, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import { MOST_MOVES, listMoves } from '../../core/rules/legal-moves.ts';
import { safeMove } from '../../core/play/safe-moves.ts';
import { allowsSupermoves } from '../../core/play/supermove.ts';
import { NO_PILE, hasEndlessStock, isFoundation } from '../../core/rules/variant.ts';
import type { Step, SearchSpace, Walker } from '../search/space.ts';
import { dealsToTableau, drawsApart, hasMirrorRuns } from './facts.ts';
import { listFerries } from './ferries.ts';
import type { Lanes } from './lanes.ts';
import { hashMirrors, unlessMirror } from './mirror.ts';
import { Reserve, canJam } from './reserve.ts';
import { playStep } from './step.ts';
import { MOST_TAKERS, listDrawnPlays } from './waste.ts';

const listed = new Int32Array(MOST_MOVES);

/**
 * Whether the move takes a whole pile to a gap, or anything to a gap but the first. Once no deal is left to tell one pile
 * from another, the first changes nothing and the second repeats a move that is kept. A gap means that nothing is left
 * to refill one with.
 */
function onlyReorders({ variant, sizes }: Board, move: Move): boolean {
  const from = sourceOf(move);
  const to = destinationOf(move);
  if (to < variant.firstTableau || sizes[to] > 0) return false;
  for (let pile = variant.firstTableau; pile < to; pile++) if (sizes[pile] === 0) return true;
  return from >= variant.firstTableau && countOf(move) === sizes[from];
}

/** Whether the move takes a card from a foundation, or from the tableau to a gap: seldom the first thing to try. */
function isRetreat({ variant, sizes }: Board, move: Move): boolean {
  const from = sourceOf(move);
  const to = destinationOf(move);
  return from < variant.firstTableau ? isFoundation(variant, from) : to >= variant.firstTableau && sizes[to] === 0;
}

function forcing({ variant }: Board, lanes: Lanes): SearchSpace['force'] {
  const { rules, waste, firstTableau } = variant;
  if (rules.foundationMoves === 'collect') return undefined;
  const singleDraw = rules.stock?.to === 'waste' && rules.stock.count === 1 ? waste : NO_PILE;
  // Asking whether a move is safe takes longer than all else at a node, so it waits until the answer is likely yes.
  const isLikely = (board: Board): boolean => {
    const { sizes } = board;
    const refills = variant.refillFrom.length > 0 && sizes[variant.refillFrom[0]] > 0;
    for (let pile = firstTableau; pile < sizes.length; pile++) {
      if (!(refills && sizes[pile] === 1) && lanes.isRipe(board, pile)) return true;
    }
    return singleDraw !== NO_PILE && lanes.isRipe(board, singleDraw);
  };
  return (walker: Walker): void => {
    while (isLikely(walker.board)) {
      const move = safeMove(walker.board);
      if (move === null) return;
      walker.make(move);
    }
  };
}

function tacticsOf(board: Board, lanes: Lanes, complete: boolean): SearchSpace {
  const { variant } = board;
  const mirrors = hasMirrorRuns(variant);
  const joinsDraws =
    drawsApart(variant) &&
    variant.rules.cells === 0 &&
    variant.piles.length - variant.firstFoundation <= MOST_TAKERS &&
    (complete || hasEndlessStock(variant));
  const ferries = !complete && allowsSupermoves(variant);
  const reserve = canJam(variant) ? new Reserve(lanes) : null;
  const stepFor = (board: Board, move: Move): Step | null => {
    if (!isCardMove(move)) return move === DRAW && joinsDraws ? null : move;
    if (!dealsToTableau(board) && onlyReorders(board, move)) return null;
    if (!complete && isFoundation(variant, sourceOf(move))) return null;
    return mirrors ? unlessMirror(board, move) : move;
  };
  return {
    complete,
    list(board, steps, start) {
      const count = listMoves(board, listed);
      let end = start;
      let deferred = 0;
      for (let index = 0; index < count; index++) {
        const step = stepFor(board, listed[index]);
        if (step === null) continue;
        if (joinsDraws && isRetreat(board, listed[index])) listed[deferred++] = step;
        else steps[end++] = step;
      }
      if (joinsDraws) end = listDrawnPlays(board, steps, end);
      if (ferries) end = listFerries(board, steps, end);
      for (let index = 0; index < deferred; index++) steps[end++] = listed[index];
      return end;
    },
    play: joinsDraws || mirrors || ferries ? playStep : undefined,
    force: forcing(board, lanes),
    isLost: reserve ? (board) => reserve.isJammed(board) : undefined,
    hash: mirrors ? hashMirrors : undefined,
  };
}

/** SearchSpace that keep every win. */
export function soundTactics(board: Board, lanes: Lanes): SearchSpace {
  return tacticsOf(board, lanes, true);
}

/** For the beam: no card comes back from a foundation, and each draw from a stock that is dealt once is a step. */
export function quickTactics(board: Board, lanes: Lanes): SearchSpace {
  return tacticsOf(board, lanes, false);
}
