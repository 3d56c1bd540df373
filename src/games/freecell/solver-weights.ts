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
    cardOut: 33,
    broken: 11,
    blocking: 11,
    blockingInRun: 16,
    blockingOwn: 9.4,
    overNext: 24,
    overSecond: 5.6,
    inCell: 130,
    noRoom: 58,
    occupied: 63,
    footing: 2.3,
    stepCost: 3.3,
    proofShare: 2.5,
    roundNodes: 5300,
    roundGrowth: 24,
    variation: 72,
  },
};
