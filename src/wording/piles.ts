// Piles as a screen reader tells them.

import type { Board } from '../core/model/board.ts';
import { isFaceDown, type Card } from '../core/model/card.ts';
import { LEGAL } from '../core/rules/refusal-codes.ts';
import { baseRank, drawRefusal } from '../core/rules/refusal.ts';
import type { Variant } from '../core/rules/variant.ts';
import { capitalised, cardName, counted, pileName, rankName, withArticle } from './names.ts';

const GAPS = { any: 'empty', king: 'empty, takes a King', nothing: 'cleared for good' };

function wordVacancy(board: Board, pile: number): string {
  const { group } = board.variant.piles[pile];
  switch (group.kind) {
    case 'foundation':
      if (group.accept === 'finished-run') return 'empty, waiting for a finished run';
      return `empty, starts with ${withArticle(rankName(baseRank(board, pile)))}`;
    case 'stock':
      return drawRefusal(board) === LEGAL ? 'empty, turns the waste over' : 'empty';
    case 'tableau':
      return GAPS[group.gap];
    case 'cell':
      return 'empty, takes any card';
    case 'waste':
    case 'reserve':
      return 'empty';
  }
}

/** "Pile 3: 7 of Hearts, 6 cards". */
export function slotName(board: Board, pile: number): string {
  const { variant, sizes } = board;
  const name = capitalised(pileName(variant, pile).replace(/^the /, ''));
  if (sizes[pile] === 0) return `${name}: ${wordVacancy(board, pile)}`;
  const card = board.exposed(pile);
  return `${name}: ${isFaceDown(card) ? '' : `${cardName(card)}, `}${counted(sizes[pile], 'card')}`;
}

/** The last `shown` cards of a pile, from the exposed end, and how many more there are. */
export function wordPile(cards: readonly Card[], shown: number): string {
  const seen = cards.slice(-shown).filter((card) => !isFaceDown(card));
  const unseen = cards.length - seen.length;
  const rest = unseen > 0 ? [`${unseen} ${cards.some(isFaceDown) ? 'face down' : 'more beneath'}`] : [];
  return [...seen.reverse().map(cardName), ...rest].join(', ') || 'empty';
}

/** The piles that a text calls by a number, as in "pile 3", "piles 3 and 7" or "evens foundation 2". */
export function pilesNumberedIn(variant: Variant, text: string): number[] {
  const spelt = text
    .toLowerCase()
    .replace(/\b(pile|cell)s (\d+(?:(?:, | and | or )\d+)*)/g, (_, noun: string, numbers: string) =>
      numbers.replace(/\d+/g, `${noun} $&`),
    );
  const calls = [...spelt.matchAll(/\b(?:pile|cell|foundation) \d+/g)].map((call) =>
    spelt.slice(0, call.index + call[0].length),
  );
  if (calls.length === 0) return [];
  return [...variant.piles.keys()].filter((pile) => {
    const name = pileName(variant, pile).toLowerCase();
    return calls.some((call) => call.endsWith(name));
  });
}
