import type { Tuning } from '../../core/rules/game.ts';
import type { DealingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<DealingWeights> = { usual: { width: 4 } };
