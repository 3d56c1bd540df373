import type { Tuning } from '../../core/rules/game.ts';
import type { DiggingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<DiggingWeights> = {
  usual: {
    cardOut: 89,
    broken: 45,
    blocking: 7.2,
    blockingInRun: 43,
    blockingOwn: 12,
    overNext: 29,
    overSecond: 5.6,
    inCell: 89,
    noRoom: 27,
    occupied: 110,
    footing: 7.5,
    stepCost: 1.8,
    roundNodes: 2500,
  },
  'cells=2': {
    cardOut: 60,
    broken: 12,
    blocking: 15,
    blockingInRun: 29,
    blockingOwn: 8.3,
    overNext: 18,
    overSecond: 7.6,
    inCell: 74,
    noRoom: 45,
    occupied: 66,
    footing: 2.4,
    stepCost: 2.4,
    roundNodes: 4000,
    proofShare: 2,
  },
};
