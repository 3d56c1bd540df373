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
    cardOut: 43,
    broken: 12,
    blocking: 12,
    blockingInRun: 32,
    blockingOwn: 9.3,
    overNext: 19,
    overSecond: 8.8,
    inCell: 83,
    noRoom: 47,
    occupied: 64,
    footing: 2.8,
    stepCost: 2,
    proofShare: 2.7,
    roundNodes: 4600,
    roundGrowth: 23,
    variation: 43,
  },
};
