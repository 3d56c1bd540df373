import { ACE, KING, SUITS } from '../core/card.ts';
import type { FoundationGroup, Game, Weights } from '../core/vocabulary.ts';

/** Two piles a suit, each built up from the Ace. */
export const eightFromAces: FoundationGroup = {
  label: 'foundations',
  suits: SUITS.flatMap((suit) => [suit, suit]),
  base: ACE,
  build: { steps: [1], suit: 'same', wrap: false },
  size: 13,
  seeded: false,
};

// prettier-ignore
const hint: Weights = {
  width: 10, lastWidth: 24, steps: 5000, patience: 8, stride: 20, shortlist: 8, samples: 16, forecast: 7.1,
  move: 0.3, spend: -0.55, home: 17, uneven: -1, reserve: 10, gap: 7.4, lateGap: 21, short: 4.5, tidy: -12,
  base: -0.5, link: 2.5, run: 2, blocking: 2.1, delay: 0.32, knot: 2, trap: 2, opening: 1, buried: 4.9,
  wasteBuried: 27, urgency: 0.39, halfCover: 6, lateCover: 0.18, unseenCover: 2, rotatedCover: 0,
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
  weights: { hint, solver: { width: 32, intake: 100, patience: 4, sameness: 80, kinship: 300 } },
};
