import type { Tuning } from '../../core/rules/game.ts';
import type { RotatingWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<RotatingWeights> = {
  usual: { width: 12, lastWidth: 32, steps: 8000, patience: 6, stride: 16, shortlist: 40 },
};
