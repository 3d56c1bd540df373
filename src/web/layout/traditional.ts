import type { Variant } from '../../core/rules/variant.ts';

/** Whether the game can be laid out as stacked piles in a crescent: many piles, played from the top, and foundations. */
export function hasTraditionalTable({ rules, piles, tableauPiles, foundationPiles }: Variant): boolean {
  const nothingElse = piles.length === tableauPiles.length + foundationPiles.length;
  return nothingElse && rules.tableau.take === 'exposed' && tableauPiles.length === 16 && foundationPiles.length === 8;
}
