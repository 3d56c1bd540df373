import type { Game } from '../core/vocabulary.ts';
import { carousel, wheelRules } from './carousel.ts';

export const greaterWheel: Game = {
  id: 'greater-wheel',
  title: 'Greater Wheel',
  options: [],
  rules: () => wheelRules({ decks: 4, piles: 12, depth: 6, closedWhileStock: true }),
  weights: {
    hint: { ...carousel.weights.hint, width: 3, lastWidth: 12, steps: 4000, patience: 5, shortlist: 6, samples: 16 },
    solver: {},
  },
};
