import type { Game } from '../core/vocabulary.ts';
import { wheelRules } from './carousel.ts';
import { weightsOf } from './weights.ts';

export const greaterWheel: Game = {
  id: 'greater-wheel',
  title: 'Greater Wheel',
  options: [],
  rules: () => wheelRules({ decks: 4, piles: 12, depth: 6, closedWhileStock: true }),
  weights: weightsOf('greater-wheel'),
};
