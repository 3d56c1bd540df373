import { ACE, KING, SUITS } from '../core/card.ts';
import type { FoundationGroup, Game } from '../core/vocabulary.ts';
import { weightsOf } from './weights.ts';

/** Two piles a suit, each built up from the Ace. */
export const eightFromAces: FoundationGroup = {
  label: 'foundations',
  suits: SUITS.flatMap((suit) => [suit, suit]),
  base: ACE,
  build: { steps: [1], suit: 'same', wrap: false },
  size: 13,
  seeded: false,
};

export const fortyThieves: Game = {
  id: 'forty-thieves',
  title: 'Forty Thieves',
  options: [],
  rules: () => ({
    pack: { copies: 2, suits: SUITS, highestRank: KING },
    foundations: [eightFromAces],
    foundationMoves: 'none',
    tableau: {
      deal: Array<number>(10).fill(4),
      faceUp: 'all',
      build: { steps: [-1], suit: 'same', wrap: false },
      run: null,
      gap: 'any',
      refill: null,
      closedWhileStock: false,
      closedOnBase: false,
    },
    stock: { to: 'waste', count: 1, redeal: false },
    reserve: 0,
    rotations: 0,
  }),
  weights: weightsOf('forty-thieves'),
};
