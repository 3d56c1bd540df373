import type { REFILL_WEIGHTS } from './refilling/guide.ts';
import type { ANNEAL_WEIGHTS } from './rotating/anneal.ts';
import type { STAGE_WEIGHTS } from './rotating/guide.ts';
import type { BEAM_WEIGHTS } from './search/beam.ts';
import type { FOUNDATION_WEIGHTS } from './tableau/foundation-judge.ts';
import type { PLAN_WEIGHTS } from './tableau/plan.ts';
import type { RUN_WEIGHTS } from './tableau/run-judge.ts';
import type { Weights } from '../core/rules/game.ts';
import type { Variant } from '../core/rules/variant.ts';
import { familyOf } from './plan.ts';
import { weightsFor } from './weights.ts';

// The weights that a game may tune, for each family of games.

export type RotatingWeights = typeof ANNEAL_WEIGHTS & typeof STAGE_WEIGHTS;

export type RefillingWeights = typeof REFILL_WEIGHTS;

export type TableauWeights = typeof PLAN_WEIGHTS & typeof BEAM_WEIGHTS & typeof FOUNDATION_WEIGHTS & typeof RUN_WEIGHTS;

/** The weights in force for a variant: those that its searches read, with the game's own in place of the defaults. */
export function solverWeights(variant: Variant): Weights {
  return weightsFor(variant, familyOf(variant).weights(variant));
}
