import type { Position } from '../core/model/position.ts';
import { DepthFirst } from './depth-first.ts';
import { planRefilling } from './refilling/plan.ts';
import { planRotating } from './rotating/plan.ts';
import type { Entry } from './search.ts';
import type { Memory } from './store/memory.ts';
import { planTableau } from './tableau/plan.ts';
import type { Tactics } from './tactics.ts';

export type Planner = (position: Position, memory: Memory) => Entry[];

/** One exhaustive depth-first search. With `UNPRUNED` it is the baseline, and the reference for tests. */
export function depthFirstOnly(tactics: Tactics): Planner {
  return (position, memory) => [{ share: 1, start: () => new DepthFirst(position, memory, tactics) }];
}

/** The searches that suit a position, chosen by what its rules declare. */
export function plan(position: Position, memory: Memory): Entry[] {
  const { rules } = position.variant;
  if (rules.rotations > 0) return planRotating(position, memory);
  if (rules.tableau.refill?.from.includes('waste')) return planRefilling(position, memory);
  return planTableau(position, memory);
}
