import { HEARTS, KING, SPADES, SUITS, type Suit } from '../core/card.ts';
import type { Build, Game, Weights } from '../core/vocabulary.ts';

const suitsOf: Readonly<Record<string, readonly Suit[]>> = { 4: SUITS, 2: [HEARTS, SPADES], 1: [SPADES] };
const inSuit: Build = { steps: [-1], suit: 'same', wrap: false };

// prettier-ignore
const hint: Weights = {
  lastWidth: 12, steps: 4000, patience: 6, stride: 20, move: 0.3, spend: 17, home: 20, uneven: 0, inHand: 0,
  reserve: 10, hidden: 38, hiddenDepth: 0.017, gap: 18, lateGap: -1.6, short: -35, tidy: 6.5, base: 1.7, link: 24,
  run: 1.1, looseLink: -20, blocking: 4.6, delay: -0.81, opening: -2.4, buried: 0, wasteBuried: 8, urgency: 0.6,
  lateCover: 0.1, unseenCover: 2, rotatedCover: 0,
};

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
  weights: { hint, solver: { width: 20, patience: 10, lastPatience: 18, sameness: 90, kinship: 45 } },
};
