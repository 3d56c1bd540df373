import { ACE, SUITS } from '../../core/model/card.ts';
import type { Build, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, foundation, stock, tableau } from '../common/piles.ts';

const suits = SUITS.flatMap((suit) => [suit, suit]);
const up: Build = { steps: [2], suit: 'same', wrap: false };
const down: Build = { steps: [-2], suit: 'same', wrap: false };

export const options: readonly RuleOption[] = [];

export function rules(): Rules {
  return {
    pack: decks(2),
    numbering: 'own',
    piles: [
      { ...stock, place: 'to-hand', to: 'tableau', needsNoGap: false },
      { ...foundation, label: 'odds', suits, base: ACE, build: up, size: 7, seeded: true },
      { ...foundation, label: 'evens', suits, base: 2, build: up, size: 6, seeded: true },
      {
        ...tableau,
        deal: Array<number>(9).fill(1),
        faceUp: 'all',
        take: 'run',
        run: down,
        build: down,
        gap: 'any',
        refill: { from: ['stock'], count: 1 },
      },
    ],
    rotations: 0,
  };
}
