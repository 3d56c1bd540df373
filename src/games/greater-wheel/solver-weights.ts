import type { Tuning } from '../../core/rules/game.ts';
import type { RefillingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<RefillingWeights> = { usual: {} };
