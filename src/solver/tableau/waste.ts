import { apply } from '../../core/rules/apply.ts';
import type { Board } from '../../core/model/board.ts';
import { FACES, faceOf } from '../../core/model/card.ts';
import { DRAW, makeMove } from '../../core/model/move.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { drawRefusal, dropRefusal } from '../../core/rules/refusal.ts';
import { foundationAt, hasEndlessStock } from '../../core/rules/variant.ts';
import { afterDraws } from './step.ts';

/** Whether turning the stock over and drawing on comes back to this very waste, so that every card of a pass is in reach. */
export function isOnPass({ sizes, variant }: Board): boolean {
  const { stock } = variant.rules;
  return (
    stock?.to === 'waste' && stock.redeal && (sizes[variant.stock] === 0 || sizes[variant.waste] % stock.count === 0)
  );
}

/** By face, a bit for each pile that might take it, counted from the first foundation. */
const takers = new Int32Array(FACES);
export const MOST_TAKERS = 31;

/** Fills `takers`, and returns the bits of the empty piles worth trying: every foundation, but only the first gap. */
function findTakers(board: Board): number {
  const { sizes, variant } = board;
  const { firstFoundation, firstTableau } = variant;
  let empty = 0;
  takers.fill(0);
  for (let to = firstFoundation; to < sizes.length; to++) {
    const bit = 1 << (to - firstFoundation);
    if (sizes[to] > 0) {
      const { followers } = to < firstTableau ? foundationAt(variant, to).build : variant.build;
      const faces = followers[faceOf(board.exposed(to))];
      for (let index = 0; index < faces.length; index++) takers[faces[index]] |= bit;
    } else if (empty >>> (firstTableau - firstFoundation) === 0) empty |= bit;
  }
  return empty;
}

/**
 * Writes a step for each play of each card that drawing can expose. Where draws touch nothing but the waste, any win
 * can put them off until a card is played from it. Between passes the steps go only as far as the end of the stock,
 * and one more goes just there: many positions share that one, and all that lies beyond it.
 */
export function listDrawnPlays(board: Board, steps: Int32Array, start: number): number {
  const { mark, sizes, variant } = board;
  const { stock, waste, firstFoundation } = variant;
  const onPass = isOnPass(board);
  const first = sizes[waste];
  const empty = findTakers(board);
  let end = start;
  for (let draws = 1; drawRefusal(board) === LEGAL; draws++) {
    apply(board, DRAW);
    if (sizes[waste] === first) break;
    if (sizes[stock] === 0 && !onPass && hasEndlessStock(variant)) {
      steps[end++] = afterDraws(draws - 1, DRAW);
      break;
    }
    if (sizes[waste] === 0) continue;
    for (let piles = takers[faceOf(board.exposed(waste))] | empty; piles !== 0; piles &= piles - 1) {
      const to = firstFoundation + 31 - Math.clz32(piles & -piles);
      if (dropRefusal(board, waste, to, 1) === LEGAL) steps[end++] = afterDraws(draws, makeMove(waste, to));
    }
  }
  board.rewind(mark);
  return end;
}
