import type { Tuning } from '../../core/rules/game.ts';
import type { TableauWeights } from '../../solver/tunable.ts';

export const solver: Tuning<TableauWeights> = {
  usual: { width: 20, patience: 10, lastPatience: 18, sameness: 90, kinship: 45 },
};
