import type { Tuning } from '../../core/rules/game.ts';
import type { RotatingWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<RotatingWeights> = {
  usual: { width: 10, lastWidth: 28, steps: 5000, patience: 6, stride: 16, shortlist: 32 },
};
