import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { identityOf, isFaceDown } from '../core/model/card.ts';
import { DRAW, ROTATE, formatMove } from '../core/model/move.ts';
import { unknownCard } from '../core/model/unknown.ts';
import { Attempt } from '../core/play/attempt.ts';
import { unwrap } from '../core/result.ts';
import { deal } from '../core/rules/deal.ts';
import { variantOf } from '../core/rules/variant.ts';
import { replayRecord } from '../record/replay.ts';
import { everyVariant, randomPlay, sampleOfGames, variantNamed } from '../testing/positions.ts';
import { wordHint } from '../wording/hint.ts';
import { inWords } from '../wording/message.ts';
import { followHint, hint } from '../testing/hint.ts';
import { adviserAtHand } from './at-hand.ts';

const SWEEP = Boolean(process.env.DEMILUNE_TEST_ALL);

/** The cards that have been face down at the start and after every move. */
function neverSeen(attempt) {
  const again = new Attempt(attempt.start);
  let hidden = again.position.piles.flat().filter(isFaceDown);
  for (const move of attempt.moves) {
    again.play([move]);
    const down = new Set(again.position.piles.flat());
    hidden = hidden.filter((card) => down.has(card));
  }
  return hidden;
}

/** The same game so far, with other cards in place of those. */
function withOthers(attempt, hidden, others) {
  const swaps = new Map(hidden.map((card, index) => [identityOf(card), others[index]]));
  const piles = attempt.start.piles.map((cards) => cards.map((card) => swaps.get(identityOf(card)) ?? card));
  return unwrap(replayRecord({ start: { ...attempt.start, piles }, deal: null, moves: attempt.moves }));
}

describe('Hint never peeks', () => {
  const withSecrets = (SWEEP ? everyVariant : sampleOfGames).filter(([, variant]) =>
    deal(variant, 1).piles.flat().some(isFaceDown),
  );

  it.each(withSecrets)('in %s, however the unseen cards lie, and if they are not known at all', (_, variant) => {
    const games = [fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 0, max: 60 }), fc.integer()];
    const property = fc.property(...games, (number, length, seed) => {
      const attempt = randomPlay(variant, number, length);
      const hidden = neverSeen(attempt);
      const [others] = fc.sample(fc.shuffledSubarray(hidden, { minLength: hidden.length }), { seed, numRuns: 1 });
      const unknown = hidden.map((_, index) => unknownCard(index));
      const tables = [attempt, withOthers(attempt, hidden, others), withOthers(attempt, hidden, unknown)];
      const answers = tables.map((table) => hint(table, length % 2));
      for (const answer of answers) expect(answer).toEqual(answers[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('and is followed on a table of unknown cards as far as the first that would turn up', () => {
    const start = new Attempt(deal(variantNamed('klondike'), 1));
    const hidden = neverSeen(start);
    const unknown = hidden.map((_, index) => unknownCard(index));
    const table = withOthers(start, hidden, unknown);
    expect(followHint(table)).toBe(false);
    expect(table.play([hint(table).move]).ok).toBe(false);
  });
});

describe.each(sampleOfGames)('Hint asked in the course of %s', (_, variant) => {
  it('gives the moves that followHint plays, with a plan that can be played, and changes nothing', () => {
    const attempt = new Attempt(deal(variant, 3));
    followHint(attempt);
    const moves = [...attempt.moves];
    expect(hint(attempt).move).toBeNull();
    for (let cursor = 0; cursor < moves.length; cursor += 41) {
      attempt.seek(cursor);
      const { position } = attempt;
      const { move, plan } = hint(attempt);
      expect(move).toBe(moves[cursor]);
      expect(plan[0]).toBe(move);
      expect(new Attempt(position).play(plan).ok).toBe(true);
      expect(attempt.position).toBe(position);
      expect(attempt.board.position()).toEqual(position);
    }
  });

  it('offers other moves when asked again, and then the first once more', () => {
    const answers = (attempt) => [0, 1, 2, 3].map((asked) => hint(attempt, asked));
    const tables = [4, 5, 6, 7, 8, 9].map((number) => randomPlay(variant, number, number));
    const attempt = tables.find((table) => hint(table, 1).rank === 1);
    const [first, ...others] = answers(attempt);
    const fresh = others.slice(0, Math.max(...others.map(({ rank }) => rank)));
    const ends = [first, ...fresh].map(({ move }) => {
      const next = new Attempt(attempt.position);
      expect(next.play([move]).ok).toBe(true);
      return next.visited[1];
    });
    expect(new Set(ends).size).toBe(ends.length);
    for (const other of fresh) expect(inWords(wordHint(attempt.position, other))).toMatch(/^Next best, /);
    expect(others[fresh.length]).toEqual(first);
  });
});

describe('Hint as a player', () => {
  const wins = (variant, deals) =>
    Array.from({ length: deals }, (_, index) => followHint(new Attempt(deal(variant, index + 1)))).filter(Boolean)
      .length;

  // Floors far under the measured rates: these catch a broken search, and the benchmark measures a working one.
  it.each(
    [
      ['crescent', {}, 10, 1],
      ['carousel', {}, 8, 4],
      ['great-wheel', {}, 8, 2],
      ['spider', { suits: '1' }, 6, 4],
      ['klondike', {}, 12, 4],
      ['freecell', {}, 6, 4],
      ['yukon', {}, 10, 2],
      ['pyramid', {}, 8, 1],
      ['tripeaks', {}, 8, 2],
      ['black-hole', {}, 6, 1],
      ['simple-simon', {}, 4, 1],
      ['seahaven-towers', {}, 6, 2],
      ['klondike', { passes: '3' }, 12, 2],
    ].filter(([id]) => SWEEP || ['klondike', 'tripeaks', 'carousel'].includes(id)),
  )('wins its share of %s', (id, options, deals, least) => {
    expect(wins(variantNamed(id, options), deals)).toBeGreaterThanOrEqual(least);
  });

  it('plays a game that declares no weights', () => {
    const game = { ...variantNamed('freecell').game, generated: {} };
    expect(wins(unwrap(variantOf(game)), 4)).toBeGreaterThanOrEqual(2);
  });

  it('plans Crescent no further than the next rotation', () => {
    for (const number of [1, 2, 3]) {
      const crescent = variantNamed('crescent');
      const plan = adviserAtHand(crescent).line({ start: deal(crescent, number), moves: [] });
      expect(plan.indexOf(ROTATE)).toBe(plan.length - 1);
    }
  });

  it('often turns a card up in Klondike before it has seen the stock, as the expert never does', () => {
    const firsts = Array.from({ length: 30 }, (_, index) => new Attempt(deal(variantNamed('klondike'), index + 1)));
    const onTableau = firsts.filter((attempt) => /^t\d-t\d$/.test(formatMove(attempt.variant, hint(attempt).move)));
    expect(onTableau.length).toBeGreaterThan(3);
  });

  it('begins Klondike with a safe move to a foundation where there is one, and draws where no card moves', () => {
    const firsts = Array.from({ length: 30 }, (_, index) => new Attempt(deal(variantNamed('klondike'), index + 1)));
    const hasAce = ({ board }) => board.variant.tableauPiles.some((pile) => (board.exposed(pile) & 15) === 1);
    const withAce = firsts.filter(hasAce);
    expect(withAce.length).toBeGreaterThan(5);
    for (const attempt of withAce) expect(formatMove(attempt.variant, hint(attempt).move)).toMatch(/^t\d-f\d$/);
    expect(firsts.some((attempt) => hint(attempt).move === DRAW)).toBe(true);
  });
});
