import type { Tuning } from '../../core/rules/game.ts';
import type { BurialWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<BurialWeights> = {
  usual: {
    width: 10, lastWidth: 10, steps: 3000, patience: 5, stride: 12, haste: 2, move: 0.3, home: 13, uneven: 0.46, inHand: 3, reserve: 24,
    gap: 3.5, lateGap: 7.7, short: 3, tidy: 0.73, base: -0.24, link: 2.7, blocking: -2.9, delay: -0.21, opening: 0,
    buried: 9.7, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2,
  },
};
