import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Board } from '../../core/model/board.ts';
import { isFaceDown } from '../../core/model/card.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { hasEndlessStock } from '../../core/rules/variant.ts';

/** The places of the face-down cards, but for those of a stock that the player may turn over as often as they like. */
function unseenPlaces({ variant, piles }: Position): { pile: number; index: number }[] {
  return piles.flatMap((cards, pile) =>
    pile === variant.stock && hasEndlessStock(variant)
      ? []
      : cards.flatMap((card, index) => (isFaceDown(card) ? [{ pile, index }] : [])),
  );
}

export function countUnseen(position: Position): number {
  return unseenPlaces(position).length;
}

/** The position with its unseen cards in another order, which the seed alone decides. */
export function shuffleUnseen(position: Position, seed: number): Position {
  const places = unseenPlaces(position);
  const cards = places.map(({ pile, index }) => position.piles[pile][index]);
  const piles = position.piles.map((pile) => [...pile]);
  const random = mersenne(seed);
  for (const { pile, index } of places) [piles[pile][index]] = cards.splice(uniformInt(random, 0, cards.length - 1), 1);
  return { ...position, piles };
}

/** The line up to and including its first move that shows an unseen card: as much as a player could plan. */
export function untilUnseen(position: Position, line: readonly Move[]): readonly Move[] {
  const board = new Board(position);
  const unseen = countUnseen(position);
  const shows = line.findIndex((move) => {
    apply(board, move);
    return countUnseen(board.position()) < unseen;
  });
  return shows < 0 ? line : line.slice(0, shows + 1);
}
