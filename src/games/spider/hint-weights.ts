import type { Tuning } from '../../core/rules/game.ts';
import type { RunWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<RunWeights> = {
  usual: { width: 8, lastWidth: 16, steps: 5000, patience: 5, spend: 17 },
  'suits=1': { width: 14, lastWidth: 20, steps: 8000, patience: 7, spend: 30, hidden: 50, clutter: 30, footing: 1.2 },
};
