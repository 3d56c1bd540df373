import { describe, expect, it } from 'vitest';
import { countOf, destinationOf, isCardMove, sourceOf } from '../core/model/move.ts';
import { Attempt } from '../core/play/attempt.ts';
import { deal } from '../core/rules/deal.ts';
import { pileNamed } from '../core/rules/variant.ts';
import { attemptFrom, variantNamed } from '../testing/positions.ts';
import { outsideFault } from '../testing/shared.ts';
import { KING_TO_ACE, inSuit, sketched } from '../testing/table.ts';
import { followHint, tapDestination } from '../testing/hint.ts';

function tapped({ attempt }, from) {
  return attempt.variant.piles[tapDestination(attempt, pileNamed(attempt.variant, from), 1)]?.name;
}

describe('one tap', () => {
  it('finishes a suit rather than take the leftmost card that fits', () => {
    const piles = { t1: '<9S> 2S', t2: inSuit('S', KING_TO_ACE.slice(0, 12)), t3: '<8S> AS' };
    const table = sketched('spider', piles, { suits: '1' });
    // Pile 5 shows an Ace too, so Hint can be about to move only one of them.
    expect([tapped(table, 't3'), tapped(table, 't5')]).toEqual(['t2', 't2']);
  });

  const reported = outsideFault('spider-one-tap');
  it.skipIf(reported === null)('does so in spider-one-tap', () => {
    expect(tapped({ attempt: attemptFrom(reported) }, 't3')).toBe('t2');
  });

  it('prefers a pile that makes a run, and never moves a whole pile to a gap', () => {
    const table = sketched('spider', { t1: '<2C> KC QH', t2: '<2D> KS', t3: '<2H> KH', t4: 'KD', t5: '' });
    expect([tapped(table, 't1'), tapped(table, 't4')]).toEqual(['t3', undefined]);
  });

  it.each(['spider', 'freecell', 'klondike', 'carousel'])('sends a card where Hint would in %s', (id) => {
    const attempt = new Attempt(deal(variantNamed(id), 2));
    followHint(attempt);
    const asked = [...attempt.moves.entries()].filter(([at, move]) => at % 9 === 0 && at < 90 && isCardMove(move));
    expect(asked.length).toBeGreaterThan(2);
    for (const [at, move] of asked) {
      const before = { start: attempt.start, moves: attempt.moves.slice(0, at) };
      expect(tapDestination(before, sourceOf(move), countOf(move))).toBe(destinationOf(move));
    }
  });
});
