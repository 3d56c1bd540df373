import type { REFILL_WEIGHTS } from './refilling/guide.ts';
import type { ANNEAL_WEIGHTS } from './rotating/anneal.ts';
import type { STAGE_WEIGHTS } from './rotating/guide.ts';
import type { BEAM_SHAPE } from './tableau/beam.ts';
import type { FOUNDATION_WEIGHTS } from './tableau/foundation-judge.ts';
import type { PLAN_WEIGHTS } from './tableau/plan.ts';
import type { RUN_WEIGHTS } from './tableau/run-judge.ts';

// The weights that a game may tune, for each family of games.

export type RotatingWeights = typeof ANNEAL_WEIGHTS & typeof STAGE_WEIGHTS;

export type RefillingWeights = typeof REFILL_WEIGHTS;

export type TableauWeights = typeof PLAN_WEIGHTS & typeof BEAM_SHAPE & typeof FOUNDATION_WEIGHTS & typeof RUN_WEIGHTS;
