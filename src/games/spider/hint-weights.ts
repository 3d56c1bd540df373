import type { Tuning } from '../../core/rules/game.ts';
import type { RunWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<RunWeights> = {
  usual: { width: 6, lastWidth: 12, steps: 4000, patience: 5, spend: 17 },
};
