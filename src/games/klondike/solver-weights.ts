import type { Tuning } from '../../core/rules/game.ts';
import type { RedealingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<RedealingWeights> = {
  usual: { relaxedShare: 1, retryShare: 0.3 },
  'draw=3': { relaxedShare: 2.5, retryShare: 0.3 },
};
