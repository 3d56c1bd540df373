import type { RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInSuit, fromAces, onePassStock, tableau, waste } from '../common/piles.ts';

export const options: readonly RuleOption[] = [];

export function rules(): Rules {
  return {
    pack: decks(2),
    numbering: 'own',
    piles: [
      onePassStock,
      waste,
      fromAces(2),
      {
        ...tableau,
        deal: Array<number>(10).fill(4),
        faceUp: 'all',
        take: 'exposed',
        run: null,
        build: downInSuit,
        gap: 'any',
        refill: null,
      },
    ],
    rotations: 0,
  };
}
