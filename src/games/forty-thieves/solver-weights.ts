import type { Tuning } from '../../core/rules/game.ts';
import type { DealingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<DealingWeights> = {
  usual: { width: 32, intake: 100, patience: 4, sameness: 80, kinship: 300 },
};
