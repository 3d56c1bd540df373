import type { Tuning } from '../../core/rules/game.ts';
import type { BurialWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<BurialWeights> = {
  usual: {
    width: 8, lastWidth: 32, steps: 4500, patience: 8, stride: 20, samples: 48, forecast: 6, move: 0.3, home: 6.6,
    uneven: 0.69, inHand: -1.1, reserve: 10, gap: 0, lateGap: 23, short: 29, tidy: -4.3, base: -1.8, link: 5.1,
    blocking: 1.1, delay: 0.48, opening: 0.63, buried: 18, wasteBuried: 15, urgency: 0.6, halfCover: 4,
    linkedCover: 0.52, lateCover: 0.75, unseenCover: 0.35,
  },
};
