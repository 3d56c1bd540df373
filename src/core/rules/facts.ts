// Small questions about a set of rules, for the rooms that draw, word or read a game.

import { makeCard, type Card } from '../model/card.ts';
import { NO_PILE, foundationAt, hasEndlessStock, type Variant } from './variant.ts';

/** Whether the waste may ever be turned over. A draw from any other stock is spent for good. */
export function hasRedeals(variant: Variant): boolean {
  return variant.redeals > 0 || hasEndlessStock(variant);
}

/** How many cards a draw turns up, unless the stock deals to the tableau. */
export function cardsADraw({ rules: { stock } }: Variant): number {
  return stock?.to === 'waste' ? stock.count : 1;
}

/** The piles that need not be empty for a win. */
export function sparedPiles({ rules, stock, waste }: Variant): number[] {
  return rules.goal === 'all' ? [] : [stock, waste].filter((pile) => pile !== NO_PILE);
}

/** Whether the player may ever put a card on the tableau. */
export function hasBuilding({ traits }: Variant): boolean {
  return !traits.has('build-none') || !traits.has('gap-nothing');
}

/** Whether a card's only move is to the one foundation, as in Golf and Pyramid. */
export function goesOnlyHome(variant: Variant): boolean {
  return !hasBuilding(variant) && variant.rules.cells === 0 && variant.foundationPiles.length === 1;
}

/** Whether the cards of the only foundation may lie in any order, since pairs or the stock's cards go there. */
export function isDiscardPile({ rules }: Variant): boolean {
  return rules.foundations[0].accept === 'pair' || rules.stock?.to === 'foundation';
}

export function holdsOneCard({ piles, rules, reserve }: Variant, pile: number): boolean {
  const { kind } = piles[pile];
  return kind === 'cell' || (kind === 'reserve' && pile !== reserve) || (kind === 'tableau' && !!rules.tableau.shape);
}

/** The card that the rules put on a foundation before the deal, if they do. */
export function seedOf(variant: Variant, pile: number): Card | null {
  const { group, suit } = foundationAt(variant, pile);
  return group.seeded && group.base !== 'dealt' && suit !== 'any' ? makeCard(group.base, suit) : null;
}

/** Whether a deal shows every card. */
export function isOpen({ rules, traits }: Variant): boolean {
  return !rules.stock && !traits.has('face-down') && !traits.has('stacked-reserve');
}
