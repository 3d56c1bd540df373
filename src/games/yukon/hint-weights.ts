import type { Tuning } from '../../core/rules/game.ts';
import type { ColourWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<ColourWeights> = {
  usual: {
    lastWidth: 8, steps: 3000, patience: 5, stride: 20, home: 3, hidden: 25, broken: 3, overSuit: 2, overBase: 3,
    stranded: 10,
  },
};
