import type { Tuning } from '../../core/rules/game.ts';
import type { BurialWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<BurialWeights> = {
  usual: {
    width: 10, lastWidth: 24, steps: 5000, patience: 8, stride: 20, shortlist: 8, samples: 16, forecast: 7.1,
    move: 0.3, spend: -0.55, home: 17, uneven: -1, reserve: 10, gap: 7.4, lateGap: 21, short: 4.5, tidy: -12,
    base: -0.5, link: 2.5, run: 2, blocking: 2.1, delay: 0.32, knot: 2, opening: 1, buried: 4.9,
    wasteBuried: 27, urgency: 0.39, halfCover: 6, lateCover: 0.18, unseenCover: 2,
  },
};
