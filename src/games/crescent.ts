import { ACE, KING, SUITS } from '../core/card.ts';
import type { Game } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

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
  weights: weightsOf('crescent'),
};
