import type { Options, RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInColours, drawOption, fromAces, stock, tableau, waste } from '../common/piles.ts';

export const options: readonly RuleOption[] = [drawOption('1', '3')];

export function rules({ draw }: Options): Rules {
  return {
    pack: decks(1),
    numbering: 'own',
    piles: [
      { ...stock, place: 'top-left', to: 'waste', count: Number(draw), redeal: true },
      waste,
      { ...fromAces(1), take: 'return' },
      {
        ...tableau,
        deal: [1, 2, 3, 4, 5, 6, 7],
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
