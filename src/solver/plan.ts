import type { Variant } from '../core/rules/variant.ts';
import type { Family, Planner } from './family.ts';
import { GENERAL } from './general/plan.ts';
import { planRefilling } from './refilling/plan.ts';
import { planRotating } from './rotating/plan.ts';
import { REFILL_WEIGHTS } from './refilling/guide.ts';
import { ANNEAL_WEIGHTS } from './rotating/anneal.ts';
import { STAGE_WEIGHTS } from './rotating/guide.ts';
import { DepthFirst } from './search/depth-first.ts';
import type { SearchSpace } from './search/space.ts';
import { TABLEAU } from './tableau/plan.ts';

const ROTATING: Family = {
  holdsFor: ({ rules }) => rules.rotations > 0 && rules.tableau.gap === 'nothing',
  plan: (position, { memory }) => planRotating(position, memory),
  weights: () => ({ ...ANNEAL_WEIGHTS, ...STAGE_WEIGHTS }),
};

const REFILLING: Family = {
  holdsFor: ({ rules }) => rules.tableau.refill?.from.includes('waste') === true,
  plan: (position, { memory }) => planRefilling(position, memory),
  weights: () => REFILL_WEIGHTS,
};

/** The first family whose assumptions the rules meet. */
export function familyOf(variant: Variant): Family {
  return [ROTATING, REFILLING, TABLEAU].find(({ holdsFor }) => holdsFor(variant)) ?? GENERAL;
}

/** The searches that suit a position. */
export const plan: Planner = (position, context) => familyOf(position.variant).plan(position, context);

/** One exhaustive depth-first search. With `UNPRUNED` it is the reference for tests. */
export function depthFirstOnly(space: SearchSpace): Planner {
  return (position, context) => [{ share: 1, start: () => new DepthFirst(position, context, space) }];
}
