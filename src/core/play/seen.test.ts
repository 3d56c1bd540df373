import { describe, expect, it } from 'vitest';
import { shuffleUnseen } from '../../testing/unseen.ts';
import { Timeline } from '../../coach/review/timeline.ts';
import { Findings } from '../../coach/findings.ts';
import { hint } from '../../testing/hint.ts';
import { published } from '../../library/attempt.ts';
import { fairView } from '../../library/fair-view.ts';
import { attemptFrom, everyVariant, randomPlay } from '../../testing/positions.ts';
import { identityOf, isFaceDown } from '../model/card.ts';
import { DRAW } from '../model/move.ts';
import { deal } from '../rules/deal.ts';
import { Attempt } from './attempt.ts';
import { finishingStep } from './finish.ts';

const GAMES = process.env.DEMILUNE_TEST_ALL ? 40 : 2;

/** The same game so far, with the unseen cards in other places. */
function reshuffled({ start, moves, unseen }, number) {
  const other = new Attempt(shuffleUnseen(start, unseen, number));
  expect(other.play(moves).ok).toBe(true);
  return other;
}

describe('what the player has seen', () => {
  it('leaves out a stock until they have been through it, for the library and the Coach alike', () => {
    const attempt = attemptFrom('game: klondike\nrules: draw=3\ndeal: 1');
    const counts = () => [
      attempt.unseen.length,
      fairView(published(attempt)).unseen.length,
      new Timeline(attempt.start, attempt.moves, new Findings()).unseen.at(-1),
    ];
    expect(counts()).toEqual([45, 45, 45]);
    attempt.play([DRAW]);
    expect(counts()).toEqual([42, 42, 42]);
    attempt.play(Array(8).fill(DRAW));
    expect(attempt.position.piles[attempt.variant.stock]).toHaveLength(24);
    expect(counts()).toEqual([21, 21, 21]);
  });

  it('keeps a game from being stuck until the last card of the stock has shown', () => {
    const attempt = attemptFrom('game: canfield\ndeal: 97');
    for (let draws = 0; draws < 12; draws++) {
      expect([attempt.state, hint(attempt).move]).toEqual(['playing', DRAW]);
      attempt.play([DRAW]);
    }
    expect([attempt.state, hint(attempt).why]).toEqual(['stuck', 'stuck']);
  });

  const withSecrets = everyVariant.filter(([, variant]) => deal(variant, 1).piles.flat().some(isFaceDown));

  it.each(withSecrets)('is all that stuck, Hint, Finish and the fair view depend on in %s', (_, variant) => {
    const told = (attempt) => ({
      state: attempt.state,
      hint: hint(attempt),
      finish: finishingStep(attempt.seen),
      view: { ...fairView(published(attempt)) },
    });
    for (let number = 1; number <= GAMES; number++) {
      const attempt = randomPlay(variant, number, (number * 37) % 61);
      const again = new Attempt(attempt.start);
      const shown = new Set();
      for (const move of [...attempt.moves, null]) {
        for (const card of again.position.piles.flat()) if (!isFaceDown(card)) shown.add(card);
        if (move) again.play([move]);
      }
      expect(attempt.unseen).toEqual(attempt.position.piles.flat().filter((card) => !shown.has(identityOf(card))));
      if (attempt.unseen.length > 0) expect(told(reshuffled(attempt, number))).toEqual(told(attempt));
    }
  });
});
