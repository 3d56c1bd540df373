import { ACE, KING, SUITS } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';

/**
 * What the compact tables share: whole decks that go home in suit from the Ace and stay there, and a face-up tableau built
 * down one card at a time, with gaps that take any card and no reserve or refill.
 */
export function hasOpenTableau({ rules, foundations }: Variant): boolean {
  const { reserve, foundationMoves, tableau, pack } = rules;
  return (
    reserve === 0 &&
    foundationMoves === 'none' &&
    pack.highestRank === KING &&
    pack.suits.length === SUITS.length &&
    foundations.every(
      ({ group: { base, size, build } }) =>
        base === ACE && size === KING && build.suit === 'same' && build.steps.join() === '1',
    ) &&
    tableau.build.steps.join() === '-1' &&
    !tableau.build.wrap &&
    tableau.take === 'exposed' &&
    tableau.faceUp === 'all' &&
    tableau.gap === 'any' &&
    tableau.refill === null &&
    !tableau.closedOnBase
  );
}
