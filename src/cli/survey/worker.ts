import type { Position } from '../../core/model/position.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { loadExpert } from '../../expert/expert.ts';
import { playOut } from '../../expert/play-out.ts';
import { loadAdviser } from '../../hint/adviser-for.ts';
import { formatMoves } from '../../record/format.ts';
import { solve } from '../../solver/solve.ts';
import { roundedMs } from '../output.ts';
import type { Played } from './results.ts';
import { startOf, type Task } from './task.ts';

async function play({ player, limits }: Task, start: Position): Promise<Omit<Played, 'ms'>> {
  const { variant } = start;
  if (player === 'solver') {
    const { verdict, moves } = solve(start, limits);
    return { verdict, moves: formatMoves(variant, moves) };
  }
  const attempt = new Attempt(start);
  const won = playOut(await (player === 'hint' ? loadAdviser : loadExpert)(variant), attempt);
  const played = formatMoves(variant, attempt.moves);
  return won ? { verdict: 'winnable', moves: played, played } : { verdict: 'unknown', moves: [], played };
}

export default async function playDeal(task: Task): Promise<Played> {
  const start = startOf(task);
  const began = performance.now();
  return { ...(await play(task, start)), ms: roundedMs(performance.now() - began) };
}
