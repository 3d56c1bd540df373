import { KING, SUITS } from '../core/card.ts';
import type { Build, Game } from '../core/vocabulary.ts';
import { drawOption } from './canfield.ts';
import { eightFromAces } from './forty-thieves.ts';
import { weightsOf } from './weights.ts';

const down: Build = { steps: [-1], suit: 'alternate', wrap: false };

export const doubleKlondike: Game = {
  id: 'double-klondike',
  title: 'Double Klondike',
  options: [drawOption],
  rules: ({ draw }) => ({
    pack: { copies: 2, suits: SUITS, highestRank: KING },
    foundations: [eightFromAces],
    foundationMoves: 'return',
    tableau: {
      deal: [1, 2, 3, 4, 5, 6, 7, 8, 9],
      faceUp: 'exposed',
      build: down,
      run: down,
      gap: 'king',
      refill: null,
      closedWhileStock: false,
      closedOnBase: false,
    },
    stock: { to: 'waste', count: Number(draw), redeal: true },
    reserve: 0,
    rotations: 0,
  }),
  weights: weightsOf('double-klondike'),
};
