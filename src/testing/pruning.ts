import type { Position } from '../core/model/position.ts';
import { depthFirstOnly } from '../solver/plan.ts';
import { solveWith, type Verdict } from '../solver/solve.ts';
import { UNPRUNED, type SearchSpace } from '../solver/search/space.ts';

/** What a depth-first search makes of a small position: by default the search with no pruning. */
export function searched(position: Position, tactics: SearchSpace = UNPRUNED): Verdict {
  return solveWith(depthFirstOnly(tactics), position, { nodes: 3000 }).verdict;
}
