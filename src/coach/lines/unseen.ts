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

/**
 * The position with its unseen cards in another order, which the number alone decides. Shuffles come in rounds, in each
 * of which every card lies once in every place. So with few unseen cards, few shuffles already weigh them all evenly.
 */
export function shuffleUnseen(position: Position, number: number): Position {
  const places = unseenPlaces(position);
  const random = mersenne(1 + Math.floor(number / places.length));
  const mixed = <Item>(items: Item[]): Item[] =>
    Array.from(places, () => items.splice(uniformInt(random, 0, items.length - 1), 1)[0]);
  const cards = mixed(places.map(({ pile, index }) => position.piles[pile][index]));
  const piles = position.piles.map((pile) => [...pile]);
  for (const [at, { pile, index }] of mixed([...places]).entries())
    piles[pile][index] = cards[(at + number) % cards.length];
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
