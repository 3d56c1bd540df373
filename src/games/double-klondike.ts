import { KING, SUITS } from '../core/card.ts';
import type { Build, Game, Weights } from '../core/vocabulary.ts';
import { drawOption } from './canfield.ts';
import { eightFromAces } from './forty-thieves.ts';

const down: Build = { steps: [-1], suit: 'alternate', wrap: false };

// prettier-ignore
const hint: Weights = {
  width: 3, lastWidth: 3, steps: 600, patience: 2, move: 0.3, home: 3.7, uneven: 0.1, inHand: 6.3, reserve: 10,
  hidden: 25, hiddenDepth: 0.72, gap: 3.3, lateGap: 2, short: 4.7, link: 0, blocking: 0, delay: 0, opening: 0,
  buried: 1, wasteBuried: 8, urgency: 0.6, lateCover: 0.1, unseenCover: 2, rotatedCover: 0,
};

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
  weights: { hint, solver: { effort: 40, proofShare: 0.1 } },
};
