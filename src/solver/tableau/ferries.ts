import type { Board } from '../../core/model/board.ts';
import { makeMove } from '../../core/model/move.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { tableauRefusal } from '../../core/rules/refusal.ts';
import { supermoveLength } from '../../core/play/supermove.ts';
import { FERRIED } from './step.ts';

/**
 * Writes a step for each whole run that the gaps can ferry to another pile. Half-way there the gaps are full and the
 * position looks worse than before, so a beam would seldom get across by single moves.
 */
export function listFerries(board: Board, steps: Int32Array, start: number): number {
  const { sizes, variant } = board;
  const firstGap = sizes.indexOf(0, variant.firstTableau);
  if (firstGap < 0) return start;
  let gaps = 0;
  for (let pile = firstGap; pile < sizes.length; pile++) if (sizes[pile] === 0) gaps++;
  let end = start;
  for (let from = variant.firstTableau; from < sizes.length; from++) {
    const count = supermoveLength(board, from);
    if (count < 2 || count > 2 ** gaps) continue;
    const head = board.cardAt(from, sizes[from] - count);
    for (let to = variant.firstTableau; to < sizes.length; to++) {
      const isWorthGap = to === firstGap && count < sizes[from] && count <= 2 ** (gaps - 1);
      if (sizes[to] === 0 ? isWorthGap : to !== from && tableauRefusal(board, to, head) === LEGAL) {
        steps[end++] = makeMove(from, to, count) | FERRIED;
      }
    }
  }
  return end;
}
