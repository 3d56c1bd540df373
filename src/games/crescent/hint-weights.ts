import type { Tuning } from '../../core/rules/game.ts';
import type { HintWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<HintWeights> = {
  usual: {
    width: 8, steps: 5000, stride: 16, shortlist: 80, move: 0.3, home: 24, uneven: -0.15, inHand: 3, reserve: 10,
    gap: -16, short: -25, tidy: 6.6, base: 1.3, link: 4, run: 1.4, blocking: 0.96, delay: 0.49, knot: 18, trap: 150,
    earlyKnot: 0.45, opening: 4.9, buried: 39, wasteBuried: 8, urgency: 0.96, halfCover: 6, linkedCover: 1.2,
    lateCover: 0.58, unseenCover: 2, rotatedCover: 2.4,
  },
};
