import { apply } from '../../core/apply.ts';
import type { Board } from '../../core/board.ts';
import { DRAW, makeMove } from '../../core/move.ts';
import { LEGAL } from '../../core/refusal-codes.ts';
import { drawRefusal, dropRefusal } from '../../core/refusal.ts';
import { afterDraws } from './step.ts';

const met = new Uint8Array(256);

/**
 * Writes a step for each play of each card that drawing can expose. Where draws touch nothing but the waste, any win
 * can put them off until a card is played from it, so a search needs no draw but these.
 */
export function listDrawnPlays(board: Board, steps: Int32Array, start: number): number {
  const { mark, sizes, variant } = board;
  const { waste, firstFoundation, firstTableau } = variant;
  let end = start;
  met.fill(0, 0, sizes[waste] + sizes[variant.stock] + 1);
  met[sizes[waste]] = 1;
  for (let draws = 1; drawRefusal(board) === LEGAL; draws++) {
    apply(board, DRAW);
    if (sizes[waste] === 0) continue;
    // After the turn-over, a pass ends with the stock spent, as the first did.
    if (met[sizes[waste]]) break;
    met[sizes[waste]] = 1;
    let gapTried = false;
    for (let to = firstFoundation; to < sizes.length; to++) {
      if (dropRefusal(board, waste, to, 1) !== LEGAL) continue;
      const isGap: boolean = to >= firstTableau && sizes[to] === 0;
      if (!(isGap && gapTried)) steps[end++] = afterDraws(draws, makeMove(waste, to));
      gapTried ||= isGap;
    }
  }
  board.rewind(mark);
  return end;
}
