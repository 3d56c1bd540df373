import type { Tuning } from '../../core/rules/game.ts';
import type { RotatingWeights } from '../../solver/tunable.ts';

export const solver: Tuning<RotatingWeights> = { usual: {} };
