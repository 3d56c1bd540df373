import type { Build, Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, drawOption, fromAces, stock, tableau, waste } from '../common/piles.ts';

const up: Build = { steps: [1], suit: 'same', wrap: true };
const down: Build = { steps: [-1], suit: 'alternate', wrap: true };

export const options: readonly RuleOption[] = [
  drawOption('3', '1'),
  {
    name: 'base',
    label: 'Base rank',
    onlyAddsMoves: false,
    values: [
      { value: 'open', label: 'Cards of the base rank can be built on' },
      { value: 'closed', label: 'Nothing goes on a card of the base rank', brief: 'Closed base' },
    ],
  },
];

export function rules({ draw, base }: Options): Rules {
  return {
    pack: decks(1),
    numbering: 'own',
    piles: [
      { ...stock, place: 'to-hand', to: 'waste', count: Number(draw), redeal: true },
      waste,
      { kind: 'reserve', take: 'exposed', accept: 'nothing', fan: 'squared', deal: 13 },
      { ...fromAces(1), base: 'dealt', build: up },
      {
        ...tableau,
        deal: [1, 1, 1, 1],
        faceUp: 'all',
        take: 'run',
        run: down,
        build: down,
        gap: 'any',
        refill: { from: ['reserve'], count: 1 },
        closedOnBase: base === 'closed',
      },
    ],
    rotations: 0,
  };
}
