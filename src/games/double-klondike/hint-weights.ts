import type { Tuning } from '../../core/rules/game.ts';
import type { HintWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<HintWeights> = {
  usual: {
    width: 3, lastWidth: 3, steps: 600, patience: 2, move: 0.3, home: 3.7, uneven: 0.1, inHand: 6.3, reserve: 10,
    hidden: 25, hiddenDepth: 0.72, gap: 3.3, lateGap: 2, short: 4.7, link: 0, blocking: 0, delay: 0, opening: 0,
    buried: 1, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0,
  },
};
