import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { deal } from '../../core/rules/deal.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { isFoundation, isTableau, type Variant } from '../../core/rules/variant.ts';
import type { Adviser } from '../../hint/adviser.ts';

/** In hundredths: how often a card that can go home is sent there on sight, and how often a pile is built at random. */
const HOME_ON_SIGHT = 80;
const RANDOM_BUILD = 10;
const MOST_MOVES = 600;

/**
 * A deal played as a person might play it, to its end: cards go home on sight four times in five, now and then one is
 * built at random, and otherwise Hint is followed. The same deal always gives the same game.
 */
export function playPlausibly(adviser: Adviser, variant: Variant, number: number): Attempt {
  const attempt = new Attempt(deal(variant, number), number);
  const random = mersenne(number);
  const sometimes = (hundredths: number, moves: readonly Move[]): Move | null =>
    moves.length > 0 && uniformInt(random, 0, 99) < hundredths ? moves[uniformInt(random, 0, moves.length - 1)] : null;
  while (attempt.state === 'playing' && attempt.moves.length < MOST_MOVES) {
    const moves = legalMoves(attempt.board).filter(
      (move) => isCardMove(move) && !isFoundation(variant, sourceOf(move)),
    );
    const homeward = moves.filter((move) => isFoundation(variant, destinationOf(move)));
    const builds = moves.filter((move) => isTableau(variant, destinationOf(move)));
    const move = sometimes(HOME_ON_SIGHT, homeward) ?? sometimes(RANDOM_BUILD, builds) ?? adviser.line(attempt).at(0);
    if (move === undefined) break;
    attempt.play([move]);
  }
  return attempt;
}
