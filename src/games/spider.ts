import { HEARTS, KING, SPADES, SUITS, type Suit } from '../core/card.ts';
import type { Build, Game } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

const suitsOf: Readonly<Record<string, readonly Suit[]>> = { 4: SUITS, 2: [HEARTS, SPADES], 1: [SPADES] };
const inSuit: Build = { steps: [-1], suit: 'same', wrap: false };

export const spider: Game = {
  id: 'spider',
  title: 'Spider',
  options: [
    {
      name: 'suits',
      label: 'Suits',
      values: [
        { value: '4', label: 'Four suits' },
        { value: '2', label: 'Two suits' },
        { value: '1', label: 'One suit' },
      ],
    },
  ],
  rules: ({ suits }) => ({
    pack: { copies: 8 / Number(suits), suits: suitsOf[suits], highestRank: KING },
    foundations: [
      { label: 'foundations', suits: Array<'any'>(8).fill('any'), base: KING, build: inSuit, size: 13, seeded: false },
    ],
    foundationMoves: 'collect',
    tableau: {
      deal: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
      faceUp: 'exposed',
      build: { steps: [-1], suit: 'any', wrap: false },
      run: inSuit,
      gap: 'any',
      refill: null,
      closedWhileStock: false,
      closedOnBase: false,
    },
    stock: { to: 'tableau', needsNoGap: true },
    reserve: 0,
    rotations: 0,
  }),
  weights: weightsOf('spider'),
};
