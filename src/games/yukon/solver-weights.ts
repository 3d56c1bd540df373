import type { Tuning } from '../../core/rules/game.ts';
import type { DiggingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<DiggingWeights> = { usual: {} };
