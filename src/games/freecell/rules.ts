import type { Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInColours, fromAces, tableau } from '../common/piles.ts';

export const options: readonly RuleOption[] = [
  {
    name: 'cells',
    label: 'Cells',
    onlyAddsMoves: false,
    values: [
      { value: '4', label: 'Four cells' },
      { value: '3', label: 'Three cells' },
      { value: '2', label: 'Two cells' },
    ],
  },
];

export function rules({ cells }: Options): Rules {
  return {
    pack: decks(1),
    numbering: 'microsoft',
    piles: [
      { kind: 'cell', take: 'exposed', accept: 'any-card', fan: 'squared', count: Number(cells) },
      fromAces(1),
      {
        ...tableau,
        deal: [7, 7, 7, 7, 6, 6, 6, 6],
        faceUp: 'all',
        take: 'exposed',
        run: null,
        build: downInColours,
        gap: 'any',
        refill: null,
      },
    ],
    rotations: 0,
  };
}
