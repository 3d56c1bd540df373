import { KING, SUITS } from '../core/card.ts';
import type { Build, Game, RuleOption } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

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
  weights: weightsOf('canfield'),
};
