import type { Tuning } from '../../core/rules/game.ts';
import type { HintWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<HintWeights> = {
  usual: {
    lastWidth: 12, steps: 4000, patience: 6, stride: 20, move: 0.3, spend: 17, home: 20, uneven: 0, inHand: 0,
    reserve: 10, hidden: 38, hiddenDepth: 0.017, gap: 18, lateGap: -1.6, short: -35, tidy: 6.5, base: 1.7, link: 24,
    run: 1.1, looseLink: -20, blocking: 4.6, delay: -0.81, opening: -2.4, buried: 0, wasteBuried: 8, urgency: 0.6,
    lateCover: 0.1, unseenCover: 2, rotatedCover: 0,
  },
};
