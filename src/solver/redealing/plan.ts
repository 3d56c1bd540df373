import type { Position } from '../../core/model/position.ts';
import type { Family } from '../family.ts';
import { GENERAL } from '../general/plan.ts';
import type { Context } from '../search/context.ts';
import type { Entry } from '../search/search.ts';
import { weightsFor } from '../weights.ts';
import { hasOnlyBuiltRuns, isRedealing } from './model.ts';
import { LayoutSearch } from './search.ts';
import { STEP_WEIGHTS } from './steps.ts';

const REDEALING_WEIGHTS = {
  ...STEP_WEIGHTS,
  /** How much chance there is in the order of steps, for any seed but 0. */
  noise: 80,
  /** The share of the search with a free hand, where the other's is 1. */
  freeShare: 0.5,
};

export type RedealingWeights = typeof REDEALING_WEIGHTS;

function plan(position: Position, context: Context): Entry[] {
  if (!hasOnlyBuiltRuns(position)) return GENERAL.plan(position, context);
  const weights = weightsFor(position.variant, REDEALING_WEIGHTS);
  const { seed } = context;
  const order = { weights, noise: seed === 0 ? 0 : weights.noise, seed };
  return [
    { share: 1, start: () => new LayoutSearch(position, context, 'drawn', order) },
    { share: weights.freeShare, proves: true, start: () => new LayoutSearch(position, context, 'free', order) },
  ];
}

/** Games like Klondike and Canfield, in which the stock is turned over without limit. */
export const REDEALING: Family = { holdsFor: isRedealing, plan, weights: () => REDEALING_WEIGHTS };
