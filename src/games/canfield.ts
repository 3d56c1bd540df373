import { KING, SUITS } from '../core/card.ts';
import type { Build, Game, RuleOption, Weights } from '../core/vocabulary.ts';

export const drawOption: RuleOption = {
  name: 'draw',
  label: 'Drawing',
  values: [
    { value: '3', label: 'Draw three cards' },
    { value: '1', label: 'Draw one card' },
  ],
};

const up: Build = { steps: [1], suit: 'same', wrap: true };
const down: Build = { steps: [-1], suit: 'alternate', wrap: true };

// prettier-ignore
const hint: Weights = {
  width: 4, lastWidth: 4, steps: 1500, patience: 4, move: 0.3, home: 13, uneven: 0.46, inHand: 3, reserve: 24,
  gap: 3.5, lateGap: 7.7, short: 3, tidy: 0.73, base: -0.24, link: 2.7, blocking: -2.9, delay: -0.21, opening: 0,
  buried: 9.7, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0,
};

export const canfield: Game = {
  id: 'canfield',
  title: 'Canfield',
  options: [
    drawOption,
    {
      name: 'base',
      label: 'Base rank',
      values: [
        { value: 'open', label: 'Cards of the base rank can be built on' },
        { value: 'closed', label: 'Nothing goes on a card of the base rank' },
      ],
    },
  ],
  rules: ({ draw, base }) => ({
    pack: { copies: 1, suits: SUITS, highestRank: KING },
    foundations: [{ label: 'foundations', suits: SUITS, base: 'dealt', build: up, size: 13, seeded: false }],
    foundationMoves: 'none',
    tableau: {
      deal: [1, 1, 1, 1],
      faceUp: 'all',
      build: down,
      run: down,
      gap: 'any',
      refill: { from: ['reserve'], count: 1 },
      closedWhileStock: false,
      closedOnBase: base === 'closed',
    },
    stock: { to: 'waste', count: Number(draw), redeal: true },
    reserve: 13,
    rotations: 0,
  }),
  weights: { hint, solver: { proofShare: 8 } },
};
