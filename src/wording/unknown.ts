import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { isUnknown, unknownPiles, unnamedCards } from '../core/model/unknown.ts';
import { unknownTurnedUp } from '../core/play/turned-up.ts';
import { cardName, listed, pileName } from './names.ts';

/** How a sentence names a pile: "pile 3" on the table, and "pile 3 (t3)" for someone who must mend a record. */
type Naming = 'table' | 'record';

function named({ variant }: Position, piles: readonly number[], naming: Naming): string {
  const key = (pile: number): string => (naming === 'record' ? ` (${variant.piles[pile].name})` : '');
  return listed(
    [...new Set(piles)].map((pile) => pileName(variant, pile) + key(pile)),
    'and',
  );
}

/** Why the position cannot be searched, or null if every card is known. */
export function unknownCardsText(position: Position, naming: Naming = 'table'): string | null {
  const count = position.piles.flat().filter(isUnknown).length;
  if (count === 0) return null;
  const where = named(position, unknownPiles(position), naming);
  if (count > 1) return `That needs every card to be known. Name the ${count} unknown cards in ${where} first.`;
  const only = cardName(unnamedCards(position)[0]);
  return `That needs every card to be known. Name the unknown card in ${where} first: only the ${only} is left.`;
}

/** Why a move that the rules allow cannot be made yet. */
export function turnsUpUnknownText(position: Position, move: Move, naming: Naming = 'table'): string {
  const piles = unknownTurnedUp(position, move).map(({ pile }) => pile);
  const where = named(position, piles, naming);
  return piles.length > 1
    ? `That turns up ${piles.length} unknown cards in ${where}. Name them first.`
    : `That turns up an unknown card in ${where}. Name it first.`;
}
