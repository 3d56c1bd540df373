import { HEARTS, KING, SPADES, SUITS, type Suit } from '../../core/model/card.ts';
import type { Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { downInSuit, foundation, stock, tableau } from '../common/piles.ts';

const suitsOf: Readonly<Record<string, readonly Suit[]>> = { 4: SUITS, 2: [HEARTS, SPADES], 1: [SPADES] };

export const options: readonly RuleOption[] = [
  {
    name: 'suits',
    label: 'Suits',
    firstVisit: '1',
    onlyAddsMoves: false,
    values: [
      { value: '4', label: 'Four suits' },
      { value: '2', label: 'Two suits' },
      { value: '1', label: 'One suit' },
    ],
  },
];

export function rules({ suits }: Options): Rules {
  return {
    pack: { copies: 8 / Number(suits), suits: suitsOf[suits], highestRank: KING },
    numbering: 'own',
    piles: [
      { ...stock, place: 'to-hand', to: 'tableau', needsNoGap: true },
      {
        ...foundation,
        accept: 'finished-run',
        label: 'foundations',
        suits: Array<'any'>(8).fill('any'),
        base: KING,
        build: downInSuit,
        size: 13,
        seeded: false,
      },
      {
        ...tableau,
        deal: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
        faceUp: 1,
        take: 'run',
        run: downInSuit,
        build: { steps: [-1], suit: 'any', wrap: false },
        gap: 'any',
        refill: null,
      },
    ],
    rotations: 0,
  };
}
