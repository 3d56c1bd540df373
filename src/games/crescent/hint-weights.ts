import type { Tuning } from '../../core/rules/game.ts';
import type { RotatingWeights } from '../../hint/weights.ts';

// prettier-ignore
export const hint: Tuning<RotatingWeights> = {
  usual: {
    width: 10, lastWidth: 28, steps: 5000, patience: 6, stride: 16, shortlist: 32, move: 0.5, home: 22,
    lead: 0.075, broken: 19, gap: 25, single: 7.7, buried: 4, later: 0.71, knot: 20, trap: 150, stuck: 11,
    stuckPile: 24, wait: 0.65, early: 1.3, opening: 1.6,
  },
};
