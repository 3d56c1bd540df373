import { ACE, QUEEN, SUITS } from '../core/card.ts';
import type { Build, Game, Rules } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

interface Wheel {
  readonly decks: number;
  readonly piles: number;
  /** How many cards a pile is dealt, and how many refill it. */
  readonly depth: number;
  readonly closedWhileStock: boolean;
}

/** The rules that Carousel shares with the two Wheels. */
export function wheelRules({ decks, piles, depth, closedWhileStock }: Wheel): Rules {
  const suits = Array<'any'>(decks * SUITS.length).fill('any');
  const byTwos: Build = { steps: [2], suit: 'same', wrap: false };
  const byColour: Build = { steps: [0], suit: 'alternate', wrap: false };
  return {
    pack: { copies: decks, suits: SUITS, highestRank: QUEEN },
    foundations: [
      { label: 'Aces', suits: ['any'], base: ACE, build: byColour, size: suits.length, seeded: false },
      { label: 'evens', suits, base: 2, build: byTwos, size: 6, seeded: false },
      { label: 'odds', suits, base: 3, build: byTwos, size: 5, seeded: false },
    ],
    foundationMoves: 'none',
    tableau: {
      deal: Array<number>(piles).fill(depth),
      faceUp: 'all',
      build: { steps: [-1], suit: 'same', wrap: false },
      run: null,
      gap: 'any',
      refill: { from: ['waste', 'stock'], count: depth },
      closedWhileStock,
      closedOnBase: false,
    },
    stock: { to: 'waste', count: 1, redeal: false },
    reserve: 0,
    rotations: 0,
  };
}

export const carousel: Game = {
  id: 'carousel',
  title: 'Carousel',
  options: [],
  rules: () => wheelRules({ decks: 2, piles: 8, depth: 4, closedWhileStock: false }),
  weights: weightsOf('carousel'),
};
