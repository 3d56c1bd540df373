import type { Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { ACE, faceOf, rankOf } from '../../core/model/card.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { DRAW, makeMove, type Move } from '../../core/model/move.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { drawRefusal, isTableauClosed, tableauRefusal } from '../../core/rules/refusal.ts';
import { forceSafeMoves } from '../pruning/safe-moves.ts';
import type { SearchSpace, Walker } from '../search/space.ts';
import { isDeadEnd } from './dead-end.ts';

const homes = new FoundationIndex();

/**
 * Every legal move, but for those that lead to the same position as another: foundations that take the same card
 * are alike, and so are gaps. It assumes `refillsFromWaste`.
 */
function list(board: Board, steps: Int32Array, start: number): number {
  const { variant, sizes } = board;
  const { waste, tableauPiles, build } = variant;
  let end = start;
  homes.survey(board);
  for (let ordinal = -1; ordinal < tableauPiles.length; ordinal++) {
    const from = ordinal < 0 ? waste : tableauPiles[ordinal];
    if (sizes[from] === 0) continue;
    const face = faceOf(board.exposed(from));
    if (homes.places[face] > 0) steps[end++] = makeMove(from, homes.first[face]);
  }
  if (drawRefusal(board) === LEGAL) steps[end++] = DRAW;
  if (isTableauClosed(board)) return end;
  const gap = tableauPiles.find((pile) => sizes[pile] === 0);
  for (let ordinal = -1; ordinal < tableauPiles.length; ordinal++) {
    const from = ordinal < 0 ? waste : tableauPiles[ordinal];
    if (sizes[from] === 0) continue;
    const card = board.exposed(from);
    for (const to of tableauPiles) {
      const fits = sizes[to] > 0 ? builds(build, board.exposed(to), card) : to === gap;
      if (fits && tableauRefusal(board, to, card) === LEGAL) steps[end++] = makeMove(from, to);
    }
  }
  return end;
}

export const EVERY_MOVE: SearchSpace = { complete: true, list, force: forceSafeMoves, isLost: isDeadEnd };

/** A card to send home unasked: never an Ace, whose order matters, nor a pile's last, which brings a refill. */
function hastyMove(board: Board, fromWaste: Uint8Array): Move | null {
  const { variant, sizes } = board;
  const { waste, tableauPiles } = variant;
  homes.survey(board);
  for (let ordinal = -1; ordinal < tableauPiles.length; ordinal++) {
    const from = ordinal < 0 ? waste : tableauPiles[ordinal];
    if (sizes[from] < (from === waste ? 1 : 2)) continue;
    const face = faceOf(board.exposed(from));
    if (homes.places[face] === 0 || rankOf(face) === ACE || (from === waste && !fromWaste[face])) continue;
    return makeMove(from, homes.first[face]);
  }
  return null;
}

/**
 * A space that may lose wins. While the stock lasts it sends home whatever fits from the tableau, and the marked faces from the waste,
 * though that may rob a twin of its place, take a base away or spoil a refill.
 */
export function hasty(fromWaste: Uint8Array): SearchSpace {
  function force(walker: Walker): void {
    const { board } = walker;
    if (board.sizes[board.variant.stock] === 0) return forceSafeMoves(walker);
    for (let move = hastyMove(board, fromWaste); move !== null; move = hastyMove(board, fromWaste)) walker.make(move);
  }
  return { ...EVERY_MOVE, complete: false, force };
}
