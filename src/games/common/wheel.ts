import { ACE, QUEEN, SUITS } from '../../core/model/card.ts';
import type { Build, Rules } from '../../core/rules/vocabulary.ts';
import { downInSuit, foundation, onePassStock, tableau, waste } from './piles.ts';

interface Wheel {
  readonly decks: number;
  readonly piles: number;
  /** How many cards a pile is dealt, and how many refill it. */
  readonly depth: number;
  readonly closedWhileStock: boolean;
}

/** The rules that Carousel shares with the two Wheels. */
export function wheelRules({ decks, piles, depth, closedWhileStock }: Wheel): Rules {
  const suits = Array<'any'>(decks * SUITS.length).fill('any');
  const byTwos: Build = { steps: [2], suit: 'same', wrap: false };
  const byColour: Build = { steps: [0], suit: 'alternate', wrap: false };
  return {
    pack: { copies: decks, suits: SUITS, highestRank: QUEEN },
    numbering: 'own',
    piles: [
      onePassStock,
      waste,
      { ...foundation, label: 'Aces', suits: ['any'], base: ACE, build: byColour, size: suits.length, seeded: false },
      { ...foundation, label: 'evens', suits, base: 2, build: byTwos, size: 6, seeded: false },
      { ...foundation, label: 'odds', suits, base: 3, build: byTwos, size: 5, seeded: false },
      {
        ...tableau,
        deal: Array<number>(piles).fill(depth),
        faceUp: 'all',
        take: 'exposed',
        run: null,
        build: downInSuit,
        gap: 'any',
        refill: { from: ['waste', 'stock'], count: depth },
        closedWhileStock,
      },
    ],
    rotations: 0,
  };
}
