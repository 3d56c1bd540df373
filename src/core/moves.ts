import type { Board } from './board.ts';
import { FACES, SUITS, faceOf, makeCard, type Face, type Suit } from './card.ts';
import { DRAW, ROTATE, countOf, makeMove, sourceOf, type Move } from './move.ts';
import { LEGAL } from './refusal-codes.ts';
import { baseRank, drawRefusal, dropRefusal, isTableauClosed, liftable, rotateRefusal } from './refusal.ts';
import { foundationAt } from './variant.ts';

/** Room enough for the moves of any position. */
export const MOST_MOVES = 2048;

// What may be lifted, chained by the face of its lowest card. Entry 0 ends a chain.
const firstLift = new Uint8Array(FACES);
const nextLift = new Uint8Array(256);
const lifts = new Int32Array(256);
const liftFaces = new Uint8Array(256);

function gatherLifts(board: Board): number {
  let total = 0;
  for (let pile = 0; pile < board.sizes.length; pile++) {
    const most = liftable(board, pile);
    for (let count = 1; count <= most; count++) {
      const face = faceOf(board.cardAt(pile, board.sizes[pile] - count));
      total++;
      lifts[total] = makeMove(pile, 0, count);
      liftFaces[total] = face;
      nextLift[total] = firstLift[face];
      firstLift[face] = total;
    }
  }
  return total;
}

function offer(board: Board, lift: number, to: number, moves: Int32Array, end: number): number {
  const from = sourceOf(lifts[lift]);
  const count = countOf(lifts[lift]);
  if (dropRefusal(board, from, to, count) !== LEGAL) return end;
  moves[end] = makeMove(from, to, count);
  return end + 1;
}

function offerFace(board: Board, face: Face, to: number, moves: Int32Array, end: number): number {
  for (let lift = firstLift[face]; lift !== 0; lift = nextLift[lift]) end = offer(board, lift, to, moves, end);
  return end;
}

/**
 * Writes every legal move into `moves` from `start` on, and returns the index after the last: first those to a
 * foundation, then those to the tableau, then a draw or a rotation. The build tables only propose; each
 * candidate is put to the same checks as a player's move.
 */
export function listMoves(board: Board, moves: Int32Array, start = 0): number {
  if (board.won) return start;
  const { variant, sizes } = board;
  const total = gatherLifts(board);
  const last = isTableauClosed(board) ? variant.firstTableau : sizes.length;
  let end = start;
  for (let to = variant.firstFoundation; to < last; to++) {
    const onTableau = to >= variant.firstTableau;
    if (sizes[to] > 0) {
      const { followers } = onTableau ? variant.build : foundationAt(variant, to).build;
      const faces = followers[faceOf(board.exposed(to))];
      for (let index = 0; index < faces.length; index++) end = offerFace(board, faces[index], to, moves, end);
    } else if (!onTableau) {
      const rank = baseRank(board, to);
      for (let suit = 0; suit < SUITS.length; suit++)
        end = offerFace(board, makeCard(rank, suit as Suit), to, moves, end);
    } else if (variant.rules.tableau.gap !== 'nothing') {
      for (let lift = 1; lift <= total; lift++) end = offer(board, lift, to, moves, end);
    }
  }
  for (let lift = 1; lift <= total; lift++) firstLift[liftFaces[lift]] = 0;
  if (drawRefusal(board) === LEGAL) moves[end++] = DRAW;
  if (rotateRefusal(board) === LEGAL) moves[end++] = ROTATE;
  return end;
}

const scratch = new Int32Array(MOST_MOVES);

export function legalMoves(board: Board): Move[] {
  return Array.from(scratch.subarray(0, listMoves(board, scratch)));
}
