import type { Tuning } from '../../core/rules/game.ts';
import type { HintWeights } from '../../hint/weights.ts';

export const hint: Tuning<HintWeights> = { usual: { home: 3, hidden: 25, lateGap: 5, short: 0 } };
