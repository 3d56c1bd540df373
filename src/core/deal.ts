import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { FACE_DOWN, rankOf, suitOf, type Card } from './card.ts';
import type { Position } from './position.ts';
import { NO_PILE, type Variant } from './variant.ts';

export const LAST_DEAL = 4_294_967_295;

export function isDealNumber(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= LAST_DEAL;
}

// A deal number names the same cards for ever: nothing below may change. docs/rules.md describes the method.

function shuffle(cards: Card[], seed: number): void {
  // The faster generators give related first draws for consecutive seeds.
  const random = mersenne(seed);
  for (let last = cards.length - 1; last > 0; last--) {
    const other = uniformInt(random, 0, last);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
}

function exposeLastOnly(cards: Card[]): Card[] {
  return cards.map((card, index) => (index < cards.length - 1 ? card | FACE_DOWN : card));
}

export function deal(variant: Variant, number: number): Position {
  if (!isDealNumber(number)) throw new RangeError(`a deal number is a whole number from 1 to ${LAST_DEAL}`);
  const { rules, foundations, firstFoundation, firstTableau } = variant;
  const pack = [...variant.cards];
  const piles = variant.piles.map((): Card[] => []);
  foundations.forEach(({ group, suit }, index) => {
    if (!group.seeded) return;
    const seed = pack.findIndex((card) => rankOf(card) === group.base && suitOf(card) === suit);
    piles[firstFoundation + index] = pack.splice(seed, 1);
  });
  shuffle(pack, number);
  if (variant.reserve !== NO_PILE) piles[variant.reserve] = exposeLastOnly(pack.splice(0, rules.reserve));
  const started = foundations.findIndex(({ group, suit }) => group.base === 'dealt' && suit === suitOf(pack[0]));
  if (started >= 0) piles[firstFoundation + started] = pack.splice(0, 1);
  rules.tableau.deal.forEach((count, index) => {
    const cards = pack.splice(0, count);
    piles[firstTableau + index] = rules.tableau.faceUp === 'all' ? cards : exposeLastOnly(cards);
  });
  if (variant.stock !== NO_PILE) piles[variant.stock] = pack.map((card) => card | FACE_DOWN);
  return { variant, piles, rotations: rules.rotations };
}
