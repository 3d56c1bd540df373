import type { Game } from '../core/vocabulary.ts';
import { wheelRules } from './carousel.ts';
import { weightsOf } from './weights.ts';

export const greatWheel: Game = {
  id: 'great-wheel',
  title: 'Great Wheel',
  options: [],
  rules: () => wheelRules({ decks: 2, piles: 8, depth: 4, closedWhileStock: true }),
  weights: weightsOf('great-wheel'),
};
