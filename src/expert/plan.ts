// What to do next: by working the ending out, by the solver, or by search and rollouts, whichever comes first.

import { Board } from '../core/model/board.ts';
import { DRAW, type Move } from '../core/model/move.ts';
import { Explorer } from '../core/play/explorer.ts';
import { novelFirst } from '../core/play/novelty.ts';
import { wayForward } from '../core/play/progress.ts';
import { solve } from '../solver/solve.ts';
import type { Budget } from './budget.ts';
import { Ending, SMALL_ENDING } from './ending.ts';
import type { Model } from './model.ts';
import { settled } from './race.ts';
import { Search } from './search.ts';
import { movesOf } from './trail.ts';
import { isFirstPass, type Situation } from './situation.ts';
import { Evaluator, WON } from './value/evaluator.ts';
import { World } from './world.ts';

export interface Plan {
  /** Empty where it has found nothing to play for. */
  readonly line: readonly Move[];
  /** The chance, where that has been worked out. */
  readonly exact: number | null;
}

/** How many steps it is worth spending on working an ending out; 0 where that is hopeless. */
export function endingSteps({ board, unseenCount }: World, budget: Budget): number {
  if (board.toClear <= SMALL_ENDING && unseenCount <= 8) return budget.endingSteps;
  return unseenCount <= 3 ? budget.endingSteps / 8 : 0;
}

function workedOut(world: World, budget: Budget): Plan | null {
  if (world.unseenCount === 0) {
    if (budget.solverNodes === 0) return null;
    const { verdict, moves } = solve(world.board.position(), { nodes: budget.solverNodes });
    return verdict === 'unknown' ? null : { line: moves, exact: Number(verdict === 'winnable') };
  }
  const steps = endingSteps(world, budget);
  const worked = steps > 0 ? new Ending(world, steps).after([]) : null;
  return worked && { line: worked.line, exact: worked.chance };
}

export function planFor({ seen, bestHome }: Situation, model: Model, budget: Budget): Plan {
  const world = new World(seen);
  const worked = workedOut(world, budget);
  if (worked) return worked;
  // The rest of the stock is worth more than any card that drawing past might cost.
  if (isFirstPass(seen)) return { line: [DRAW], exact: null };
  const evaluator = new Evaluator(world, model);
  const search = new Search(world, evaluator, bestHome);
  const best = search.run(budget);
  if (best?.value === WON) return { line: movesOf(best), exact: 1 };
  if (search.ends.length > 1) return { line: movesOf(settled(world, evaluator, search.ends, budget)), exact: null };
  if (best) return { line: movesOf(best), exact: null };
  const way = wayForward(new Explorer(new Board(seen), bestHome), budget.rescueSteps, novelFirst);
  return { line: way === 'stuck' ? [] : way === 'unknown' ? search.tidying : way, exact: null };
}
