import { ACE, QUEEN, SUITS } from '../core/card.ts';
import type { Build, Game, Rules, Weights } from '../core/vocabulary.ts';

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

// prettier-ignore
const hint: Weights = {
  width: 8, lastWidth: 24, steps: 5000, patience: 8, stride: 20, samples: 32, forecast: 6, move: 0.3, home: 6.6,
  uneven: 0.69, inHand: -1.1, reserve: 10, gap: 0, lateGap: 23, short: 29, tidy: -4.3, base: -1.8, link: 5.1,
  blocking: 1.1, delay: 0.48, opening: 0.63, buried: 18, wasteBuried: 15, urgency: 0.6, halfCover: 4,
  linkedCover: 0.52, lateCover: 0.75, unseenCover: 0.35, rotatedCover: 0,
};

export const carousel: Game = {
  id: 'carousel',
  title: 'Carousel',
  options: [],
  rules: () => wheelRules({ decks: 2, piles: 8, depth: 4, closedWhileStock: false }),
  weights: { hint, solver: {} },
};
