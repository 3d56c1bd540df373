import type { Tuning } from '../../core/rules/game.ts';
import type { BurialWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<BurialWeights> = {
  usual: {
    width: 3, lastWidth: 8, steps: 2000, patience: 4, stride: 20, move: 0.3, uneven: 0, inHand: 3, reserve: 10,
    gap: 10, short: 5, link: 2, opening: 0, buried: 8, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2,
  },
};
