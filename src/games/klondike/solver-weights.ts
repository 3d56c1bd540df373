import type { Tuning } from '../../core/rules/game.ts';
import type { TableauWeights } from '../../solver/tunable.ts';

export const solver: Tuning<TableauWeights> = { usual: {} };
