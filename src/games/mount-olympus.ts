import { ACE, KING, SUITS } from '../core/card.ts';
import type { Build, Game, Weights } from '../core/vocabulary.ts';

const suits = SUITS.flatMap((suit) => [suit, suit]);
const up: Build = { steps: [2], suit: 'same', wrap: false };
const down: Build = { steps: [-2], suit: 'same', wrap: false };

// prettier-ignore
const hint: Weights = {
  width: 3, lastWidth: 8, steps: 2000, patience: 4, stride: 20, move: 0.3, uneven: 0, inHand: 3, reserve: 10,
  gap: 10, short: 5, link: 2, opening: 0, buried: 8, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2,
  rotatedCover: 0,
};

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
  weights: { hint, solver: {} },
};
