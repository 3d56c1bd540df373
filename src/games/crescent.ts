import { ACE, KING, SUITS } from '../core/card.ts';
import type { Game, Weights } from '../core/vocabulary.ts';

// prettier-ignore
const hint: Weights = {
  width: 8, steps: 5000, stride: 16, shortlist: 80, move: 0.3, home: 24, uneven: -0.15, inHand: 3, reserve: 10,
  gap: -16, short: -25, tidy: 6.6, base: 1.3, link: 4, run: 1.4, blocking: 0.96, delay: 0.49, knot: 18, trap: 150,
  earlyKnot: 0.45, opening: 4.9, buried: 39, wasteBuried: 8, urgency: 0.96, halfCover: 6, linkedCover: 1.2,
  lateCover: 0.58, unseenCover: 2, rotatedCover: 2.4,
};

export const crescent: Game = {
  id: 'crescent',
  title: 'Crescent',
  options: [
    {
      name: 'wrap',
      label: 'Ace and King',
      values: [
        { value: 'off', label: 'Ace and King are not neighbours' },
        { value: 'on', label: 'Ace and King are neighbours on the piles' },
      ],
    },
    {
      name: 'transfer',
      label: 'Foundation cards',
      values: [
        { value: 'off', label: 'Cards stay on their foundation' },
        { value: 'on', label: 'Cards may cross between foundations' },
      ],
    },
  ],
  rules: ({ wrap, transfer }) => ({
    pack: { copies: 2, suits: SUITS, highestRank: KING },
    foundations: [
      {
        label: 'ascending',
        suits: SUITS,
        base: ACE,
        build: { steps: [1], suit: 'same', wrap: false },
        size: 13,
        seeded: true,
      },
      {
        label: 'descending',
        suits: SUITS,
        base: KING,
        build: { steps: [-1], suit: 'same', wrap: false },
        size: 13,
        seeded: true,
      },
    ],
    foundationMoves: transfer === 'on' ? 'transfer' : 'none',
    tableau: {
      deal: Array<number>(16).fill(6),
      faceUp: 'all',
      build: { steps: [1, -1], suit: 'same', wrap: wrap === 'on' },
      run: null,
      gap: 'nothing',
      refill: null,
      closedWhileStock: false,
      closedOnBase: false,
    },
    stock: null,
    reserve: 0,
    rotations: 3,
  }),
  weights: { hint, solver: {} },
};
