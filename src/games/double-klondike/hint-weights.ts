import type { Tuning } from '../../core/rules/game.ts';
import type { ColourWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<ColourWeights> = {
  usual: { width: 3, lastWidth: 3, steps: 900, patience: 3, stride: 12, haste: 1, inHand: 5 },
};
