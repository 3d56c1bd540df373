import type { Tuning } from '../../core/rules/game.ts';
import type { RedealingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<RedealingWeights> = {
  usual: {
    clear: 340,
    reserve: 130,
    handToBase: 290,
    handToHome: 130,
    perDraw: 9,
    ahead: 37,
    runToHome: 490,
    toGap: 13,
    diveNodes: 120,
  },
};
