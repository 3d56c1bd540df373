import type { Tuning } from '../../core/rules/game.ts';
import type { CollectingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<CollectingWeights> = {
  usual: { width: 20, patience: 10, lastPatience: 18, sameness: 90, kinship: 45 },
  'suits=1': { width: 5 },
  'suits=2': { width: 12 },
};
