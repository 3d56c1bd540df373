import type { Tuning } from '../../core/rules/game.ts';
import type { HintWeights } from '../../hint/weights.ts';

export const hint: Tuning<HintWeights> = { usual: {} };
