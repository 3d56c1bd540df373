import { ACE, KING, SUITS } from '../core/card.ts';
import type { Build, Game } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

const suits = SUITS.flatMap((suit) => [suit, suit]);
const up: Build = { steps: [2], suit: 'same', wrap: false };
const down: Build = { steps: [-2], suit: 'same', wrap: false };

export const mountOlympus: Game = {
  id: 'mount-olympus',
  title: 'Mount Olympus',
  options: [],
  rules: () => ({
    pack: { copies: 2, suits: SUITS, highestRank: KING },
    foundations: [
      { label: 'odds', suits, base: ACE, build: up, size: 7, seeded: true },
      { label: 'evens', suits, base: 2, build: up, size: 6, seeded: true },
    ],
    foundationMoves: 'none',
    tableau: {
      deal: Array<number>(9).fill(1),
      faceUp: 'all',
      build: down,
      run: down,
      gap: 'any',
      refill: { from: ['stock'], count: 1 },
      closedWhileStock: false,
      closedOnBase: false,
    },
    stock: { to: 'tableau', needsNoGap: false },
    reserve: 0,
    rotations: 0,
  }),
  weights: weightsOf('mount-olympus'),
};
