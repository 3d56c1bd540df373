import type { Position } from '../../core/model/position.ts';
import { deal } from '../../core/rules/deal.ts';
import type { Limits } from '../../solver/solve.ts';
import { variantNamed } from '../variant.ts';
import type { Played, Series } from './results.ts';

/** One deal to play. Plain data, since it crosses between threads. */
export interface Task extends Series {
  readonly deal: number;
  readonly limits: Limits;
}

/** Threads that play deals. */
export interface Players {
  play(task: Task): Promise<Played>;
  close(): Promise<void>;
}

export function startOf({ game, rules, deal: number }: Task): Position {
  return deal(variantNamed(game, rules.match(/\S+/g) ?? []), number);
}
