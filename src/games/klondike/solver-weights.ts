import type { Tuning } from '../../core/rules/game.ts';
import type { RedealingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<RedealingWeights> = {
  usual: {},
  'draw=3': { relaxedShare: 2.5 },
};
