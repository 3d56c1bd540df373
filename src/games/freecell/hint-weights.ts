import type { Tuning } from '../../core/rules/game.ts';
import type { ColourWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<ColourWeights> = {
  usual: {
    lastWidth: 16, steps: 4500, patience: 12, stride: 12, home: 5, ahead: 1, cell: 4, gap: 6, cramped: 25, broken: 2,
    overLower: 3, overSuit: 1, stranded: 0, buried: 1,
  },
};
