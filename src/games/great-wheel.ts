import type { Game } from '../core/vocabulary.ts';
import { carousel, wheelRules } from './carousel.ts';

export const greatWheel: Game = {
  id: 'great-wheel',
  title: 'Great Wheel',
  options: [],
  rules: () => wheelRules({ decks: 2, piles: 8, depth: 4, closedWhileStock: true }),
  weights: { hint: { ...carousel.weights.hint, lastWidth: 40, steps: 7000, samples: 96, forecast: 8 }, solver: {} },
};
