import type { Position } from '../core/position.ts';
import { BestFirst } from './best-first.ts';
import { DepthFirst } from './depth-first.ts';
import type { Entry } from './search.ts';
import type { Memory } from './store/memory.ts';
import { planTableau } from './tableau/plan.ts';
import { SAFE_MOVES, type Tactics } from './tactics.ts';

export type Planner = (position: Position, memory: Memory) => Entry[];

/** One exhaustive depth-first search. With `UNPRUNED` it is the baseline, and the reference for tests. */
export function depthFirstOnly(tactics: Tactics): Planner {
  return (position, memory) => [{ share: 1, start: () => new DepthFirst(position, memory, tactics) }];
}

/** The searches that suit a position, chosen by what its rules declare. */
export function plan(position: Position, memory: Memory): Entry[] {
  const { rules, stock } = position.variant;
  if (rules.rotations === 0 && !rules.tableau.refill?.from.includes('waste')) return planTableau(position, memory);
  return [
    {
      share: 1,
      start: () =>
        new BestFirst(position, memory, SAFE_MOVES, {
          score: (board) => -board.home * 8,
          stage: (board) => (rules.stock ? board.sizes[stock] : board.rotations),
          stepCost: 1,
        }),
    },
  ];
}
