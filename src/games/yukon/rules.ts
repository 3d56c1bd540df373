import type { RuleOption, Rules } from '../../core/rules/vocabulary.ts';
import { decks, downInColours, fromAces, tableau } from '../common/piles.ts';

export const options: readonly RuleOption[] = [];

export function rules(): Rules {
  return {
    pack: decks(1),
    numbering: 'own',
    piles: [
      fromAces(1),
      {
        ...tableau,
        deal: [1, 6, 7, 8, 9, 10, 11],
        faceUp: 5,
        take: 'face-up',
        run: null,
        build: downInColours,
        gap: 'king',
        refill: null,
      },
    ],
    rotations: 0,
  };
}
