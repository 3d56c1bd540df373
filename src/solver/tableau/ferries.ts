import type { Board } from '../../core/board.ts';
import { makeMove } from '../../core/move.ts';
import { LEGAL } from '../../core/refusal-codes.ts';
import { tableauRefusal } from '../../core/refusal.ts';
import { ferriable, gapsNeeded } from '../../core/series.ts';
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
    const count = ferriable(board, from);
    if (count < 2 || gapsNeeded(count) > gaps) continue;
    const head = board.cardAt(from, sizes[from] - count);
    for (let to = variant.firstTableau; to < sizes.length; to++) {
      const isWorthGap = to === firstGap && count < sizes[from] && gapsNeeded(count) < gaps;
      if (sizes[to] === 0 ? isWorthGap : to !== from && tableauRefusal(board, to, head) === LEGAL) {
        steps[end++] = makeMove(from, to, count) | FERRIED;
      }
    }
  }
  return end;
}
