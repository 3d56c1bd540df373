import type { Tuning } from '../../core/rules/game.ts';
import type { DiggingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<DiggingWeights> = { usual: { proofShare: 0.3, roundNodes: 2000, roundGrowth: 50 } };
