// What the readers of other programs' boards share.

import { isFaceDown, formatCard } from '../../core/model/card.ts';
import { failure, type Failure, type Result } from '../../core/result.ts';
import { pilesOf, type Variant } from '../../core/rules/variant.ts';
import { counted } from '../../wording/names.ts';
import type { WrittenCard, WrittenPile, WrittenPiles } from '../parse-position.ts';
import type { Placed } from '../split.ts';

/** A board that has been found in a text. It names no game, so its piles are read once the game is known. */
export interface ForeignBoard {
  /** The rest of the text, which may hold a title, and keys such as `game` and `moves`. */
  readonly otherLines: readonly Placed[];
  pilesFor(variant: Variant): Result<WrittenPiles>;
}

export function wrongPileCount({ game, tableauPiles }: Variant, count: number, advice = ''): Failure {
  return failure(
    `the board has ${counted(count, 'tableau pile')}, but ${game.title} has ${tableauPiles.length}${advice}`,
  );
}

/** Each of these adds to `piles`, and returns a refusal where the board seems to be another game's. */
export function putTableau(variant: Variant, piles: WrittenPiles, written: readonly WrittenPile[]): Failure | null {
  written.forEach((pile, index) => piles.set(variant.tableauPiles[index], pile));
  const hidden = written.flatMap(({ cards }) => cards).find(({ card }) => isFaceDown(card));
  if (!hidden || variant.rules.tableau.faceUp !== 'all') return null;
  return failure(
    `${formatCard(hidden.card)} is face down, but ${variant.game.title} deals its piles face up`,
    hidden.line,
  );
}

export function putSingle(
  variant: Variant,
  piles: WrittenPiles,
  kind: 'stock' | 'waste' | 'reserve',
  written: WrittenPile,
): Failure | null {
  if (written.cards.length === 0) return null;
  const pile = pilesOf(variant, kind).at(0);
  if (pile === undefined) return failure(`the board has a ${kind}, but ${variant.game.title} has none`, written.line);
  piles.set(pile, written);
  return null;
}

/** Null stands for an empty cell. */
export function putCells(
  { game, cellPiles }: Variant,
  piles: WrittenPiles,
  cells: readonly (WrittenCard | null)[],
): Failure | null {
  for (const [index, card] of cells.entries()) {
    if (card === null) continue;
    if (index >= cellPiles.length) {
      return failure(
        `the board uses cell ${index + 1}, but ${game.title} has ${cellPiles.length || 'none'}`,
        card.line,
      );
    }
    piles.set(cellPiles[index], { cards: [card], line: card.line });
  }
  return null;
}
