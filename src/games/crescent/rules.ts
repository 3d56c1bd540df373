import { ACE, KING, SUITS } from '../../core/model/card.ts';
import type { Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInSuit, foundation, tableau, upInSuit } from '../common/piles.ts';

export const options: readonly RuleOption[] = [
  {
    name: 'wrap',
    label: 'Ace and King',
    onlyAddsMoves: true,
    values: [
      { value: 'off', label: 'Ace and King are not neighbours' },
      { value: 'on', label: 'Ace and King are neighbours on the piles', brief: 'Ace on King' },
    ],
  },
  {
    name: 'transfer',
    label: 'Foundation cards',
    onlyAddsMoves: true,
    values: [
      { value: 'off', label: 'Cards stay on their foundation' },
      { value: 'on', label: 'Cards may cross between foundations', brief: 'Foundation moves' },
    ],
  },
];

export function rules({ wrap, transfer }: Options): Rules {
  const group = {
    ...foundation,
    take: transfer === 'on' ? 'transfer' : 'nothing',
    suits: SUITS,
    size: 13,
    seeded: true,
  } as const;
  return {
    pack: decks(2),
    numbering: 'own',
    piles: [
      { ...group, label: 'ascending', base: ACE, build: upInSuit },
      { ...group, label: 'descending', base: KING, build: downInSuit },
      {
        ...tableau,
        deal: Array<number>(16).fill(6),
        faceUp: 'all',
        take: 'exposed',
        run: null,
        build: { steps: [1, -1], suit: 'same', wrap: wrap === 'on' },
        gap: 'nothing',
        refill: null,
      },
    ],
    rotations: 3,
  };
}
