import type { Game } from '../../core/rules/game.ts';
import generated from './generated.json' with { type: 'json' };
import { hint } from './hint-weights.ts';
import { options, rules } from './rules.ts';
import { solver } from './solver-weights.ts';

export const game: Game = {
  id: 'yukon',
  title: 'Yukon',
  options,
  rules,
  weights: { hint, solver },
  generated,
};
