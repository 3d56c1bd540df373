import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { followHint } from '../../hint/follow.ts';
import { formatMoves } from '../../record/format.ts';
import { solve, type Verdict } from '../../solver/solve.ts';
import { roundedMs } from '../output.ts';
import type { Played } from './results.ts';
import { startOf, type Task } from './task.ts';

function playByHint(start: Position): { verdict: Verdict; moves: readonly Move[] } {
  const attempt = new Attempt(start);
  return followHint(attempt) ? { verdict: 'winnable', moves: attempt.moves } : { verdict: 'unknown', moves: [] };
}

export default function playDeal(task: Task): Played {
  const start = startOf(task);
  const began = performance.now();
  const { verdict, moves } = task.player === 'hint' ? playByHint(start) : solve(start, task.limits);
  return { verdict, moves: formatMoves(start.variant, moves), ms: roundedMs(performance.now() - began) };
}
