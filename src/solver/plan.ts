import type { Variant } from '../core/rules/variant.ts';
import type { Family, Planner } from './family.ts';
import { GENERAL } from './general/plan.ts';
import { REDEALING } from './redealing/plan.ts';
import { REFILLING } from './refilling/plan.ts';
import { ROTATING } from './rotating/plan.ts';
import { BoardExplorer } from './search/board-explorer.ts';
import { DepthFirst } from './search/depth-first.ts';
import type { SearchSpace } from './search/space.ts';
import { TABLEAU } from './tableau/plan.ts';

/** The first family whose assumptions the rules meet. */
export function familyOf(variant: Variant): Family {
  return [ROTATING, REFILLING, REDEALING, TABLEAU].find(({ holdsFor }) => holdsFor(variant)) ?? GENERAL;
}

/** The searches that suit a position. */
export const plan: Planner = (position, context) => familyOf(position.variant).plan(position, context);

/** One exhaustive depth-first search. With `UNPRUNED` it is the reference for tests. */
export function depthFirstOnly(space: SearchSpace): Planner {
  return (position, context) => [
    { share: 1, start: () => new DepthFirst(context, new BoardExplorer(position, context.memory, space)) },
  ];
}
