import { countOf, destinationOf, isCardMove, sourceOf } from '../core/model/move.ts';
import { cellFor, destinations, stepTo } from '../core/play/assist.ts';
import type { GameRecord } from '../core/play/game-record.ts';
import { boardAfter } from '../core/play/questions.ts';
import { isFoundation, isTableau } from '../core/rules/variant.ts';
import type { Adviser } from './adviser.ts';
import { finishingPile } from './finishing.ts';

/**
 * Where a shortcut sends the cards that the player has picked after the record's moves. If Hint would move them now, it
 * is where Hint would. Otherwise it is a foundation, a suit that they finish, the pile that Hint likes best for them,
 * or else a cell.
 */
export function tapDestination(
  adviser: Adviser,
  game: Pick<GameRecord, 'start' | 'moves'>,
  from: number,
  count: number,
): number | undefined {
  const board = boardAfter(game.start, game.moves);
  const { variant, sizes } = board;
  const isWholePile = isTableau(variant, from) && count === sizes[from];
  const places = destinations(board, from, count);
  const homes = places.filter((to) => isFoundation(variant, to));
  const piles = places.filter((to) => isTableau(variant, to) && (sizes[to] > 0 || !isWholePile));
  const cell = count === 1 ? cellFor(board, from) : undefined;
  const choices = [...homes, ...piles, ...(cell === undefined ? [] : [cell])];
  if (choices.length <= 1) return choices.at(0);
  const [advised = 0] = adviser.line(game);
  if (isCardMove(advised) && sourceOf(advised) === from && countOf(advised) === count) return destinationOf(advised);
  if (homes.length > 0 || piles.length <= 1) return choices[0];
  const steps = piles.map((to) => stepTo(board, from, count, to) ?? []);
  return finishingPile(board, from, count) ?? piles[adviser.bestOf(game, steps)];
}
