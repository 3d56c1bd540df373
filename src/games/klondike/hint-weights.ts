import type { Tuning } from '../../core/rules/game.ts';
import type { ColourWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<ColourWeights> = {
  usual: { width: 4, lastWidth: 4, steps: 1200, patience: 3, stride: 12, haste: 1 },
  'draw=3': { width: 16, lastWidth: 16, steps: 5000, patience: 5, haste: 2, inHand: 4 },
};
