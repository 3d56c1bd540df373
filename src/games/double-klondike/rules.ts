import type { Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInColours, drawOption, fromAces, stock, tableau, waste } from '../common/piles.ts';

export const options: readonly RuleOption[] = [drawOption('3', '1')];

export function rules({ draw }: Options): Rules {
  return {
    pack: decks(2),
    numbering: 'own',
    piles: [
      { ...stock, place: 'to-hand', to: 'waste', count: Number(draw), redeal: true },
      waste,
      { ...fromAces(2), take: 'return' },
      {
        ...tableau,
        deal: [1, 2, 3, 4, 5, 6, 7, 8, 9],
        faceUp: 1,
        take: 'run',
        run: downInColours,
        build: downInColours,
        gap: 'king',
        refill: null,
      },
    ],
    rotations: 0,
  };
}
