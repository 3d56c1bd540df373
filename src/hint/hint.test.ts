import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { everyVariant, randomPlay, variantNamed } from '../testing/positions.ts';
import { ACE_TO_KING, KING_TO_ACE, crescentEnding, inSuit, sketched } from '../testing/table.ts';
import { Attempt } from '../core/play/attempt.ts';
import { identityOf, isFaceDown } from '../core/model/card.ts';
import { deal } from '../core/rules/deal.ts';
import { formatMove } from '../core/model/move.ts';
import { unwrap } from '../core/result.ts';
import { hasEndlessStock, variantOf } from '../core/rules/variant.ts';
import { followHint } from './follow.ts';
import { hint } from './hint.ts';
import { replayRecord } from '../record/replay.ts';

const defaults = everyVariant.filter(([name]) => !name.includes(' '));

function said({ attempt }) {
  const { move, text } = hint(attempt);
  return [move && formatMove(attempt.variant, move), text];
}

/** The same game so far, but with the cards that are still face down dealt in another order. */
function reshuffled(attempt, seed) {
  const { variant, piles } = attempt.position;
  const hidden = piles.flatMap((cards, pile) =>
    pile === variant.stock && hasEndlessStock(variant) ? [] : cards.filter(isFaceDown),
  );
  const [others] = fc.sample(fc.shuffledSubarray(hidden, { minLength: hidden.length }), { seed, numRuns: 1 });
  const swaps = new Map(hidden.map((card, index) => [identityOf(card), others[index]]));
  const start = {
    ...attempt.start,
    piles: attempt.start.piles.map((cards) => cards.map((card) => swaps.get(identityOf(card)) ?? card)),
  };
  return unwrap(replayRecord({ start, deal: null, moves: attempt.moves }));
}

describe('Hint', () => {
  const withSecrets = everyVariant.filter(([, { rules }]) => rules.stock);

  it.each(withSecrets)('is the same however the face-down cards lie in %s', (_, variant) => {
    const games = [fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 0, max: 70 }), fc.integer()];
    const property = fc.property(...games, (number, length, seed) => {
      const attempt = randomPlay(variant, number, length);
      expect(hint(reshuffled(attempt, seed))).toEqual(hint(attempt));
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it.each(everyVariant)('takes over from careless play and repeats no position in %s', (_, variant) => {
    const attempt = randomPlay(variant, 2, 12);
    attempt.seek(9);
    const before = new Set(attempt.visited).size;
    const won = followHint(attempt);
    expect(attempt.moves.length).toBeGreaterThan(9);
    expect(new Set(attempt.visited).size).toBe(before + attempt.moves.length - 9);
    expect(won).toBe(attempt.state === 'won');
    expect(hint(attempt).move).toBeNull();
  });
});

describe.each(defaults)('Hint asked at every move of %s', (_, variant) => {
  it('gives the moves that followHint plays, each in one short sentence, and changes nothing', () => {
    const attempt = new Attempt(deal(variant, 3));
    followHint(attempt);
    const moves = [...attempt.moves];
    for (let cursor = 0; cursor < moves.length; cursor += 17) {
      attempt.seek(cursor);
      const { position } = attempt;
      const { move, text } = hint(attempt);
      expect(move).toBe(moves[cursor]);
      expect(text).toMatch(/^(Move|Draw|Deal|Turn|Rotate) [^.:]+: [^.:]+\.$/);
      expect(text).not.toMatch(/\b0 of|undefined/);
      expect(text.length).toBeLessThanOrEqual(135);
      expect(attempt.position).toBe(position);
      expect(attempt.board.position()).toEqual(position);
      expect(attempt.state).toBe('playing');
    }
  });
});

describe('Hint as a player', () => {
  const wins = (variant, deals) =>
    Array.from({ length: deals }, (_, index) => followHint(new Attempt(deal(variant, index + 1)))).filter(Boolean)
      .length;

  // Floors far under the measured rates: these catch a broken search, and the benchmark measures a working one.
  it.each([
    ['crescent', 12, 1],
    ['carousel', 8, 4],
    ['great-wheel', 8, 2],
  ])('wins its share of %s', (id, deals, least) => {
    expect(wins(variantNamed(id), deals)).toBeGreaterThanOrEqual(least);
  });

  it('plays a game that declares no weights', () => {
    const game = { ...variantNamed('mount-olympus').game, weights: { hint: {}, solver: {} } };
    expect(wins(unwrap(variantOf(game)), 4)).toBeGreaterThanOrEqual(2);
  });
});

describe('what Hint says', () => {
  const lastTwo = { f7: inSuit('H', KING_TO_ACE.slice(0, 11)), rotations: '0' };
  const kings = ['… KC', 'KC', 'KD', 'KD', 'KH', 'KH', 'KS', 'KS', '9S'];
  const klondike = { ...Object.fromEntries(kings.map((cards, at) => [`t${at + 1}`, cards])), s: '' };

  it('tells a won game from a stuck one', () => {
    const table = crescentEnding({ ...lastTwo, t1: 'AH 2H' });
    expect(said(table)).toEqual([
      't1-f7',
      'Move the 2 of Hearts from pile 1 to the descending Hearts foundation: it frees the Ace of Hearts for a foundation.',
    ]);
    expect(said(table.play('t1-f7'))[1]).toMatch(/it wins the game/);
    expect(said(table.play('t1-f7'))).toEqual([null, 'The game is won.']);
    expect(said(crescentEnding({ ...lastTwo, t1: '2H AH' }))).toEqual([null, expect.stringContaining('stuck')]);
  });

  it('names what a rotation exposes', () => {
    expect(said(crescentEnding({ ...lastTwo, t1: '2H AH', rotations: '1' }))).toEqual([
      'rotate',
      'Rotate the piles: it exposes the 2 of Hearts, which a foundation needs.',
    ]);
  });

  it('sees a run of quiet moves through', () => {
    const table = crescentEnding({ rotations: '0', f7: inSuit('H', 'KQJT987'), t1: '6H 2H 3H 4H', t2: 'AH 5H' });
    expect(said(table)).toEqual([
      't1-t2',
      'Move the 4 of Hearts from pile 1 to pile 2: it is the first of 4 moves that send the 6 of Hearts to a foundation.',
    ]);
    expect(said(table.play('t1-t2'))[0]).toBe('t1-t2');
    expect(said(table.play('t1-t2'))[0]).toBe('t1-t2');
    expect(said(table.play('t1-t2'))[0]).toBe('t1-f7');
  });

  it('takes a card back from a foundation when only that leads on', () => {
    const table = sketched('double-klondike', { ...klondike, f5: inSuit('H', ACE_TO_KING.slice(0, 8)), w: '7C' });
    expect(said(table)).toEqual(['f5-t9', expect.stringContaining('2 moves that bring the 7 of Clubs into play')]);
    expect(said(table.play('f5-t9'))[0]).toBe('w-t9');
  });

  it('draws from an endless stock only towards a card that plays', () => {
    const sketch = { ...klondike, s: '5C 8H 5S' };
    expect(said(sketched('double-klondike', sketch, { draw: '1' }))).toEqual([
      'draw',
      'Draw from the stock: after 2 draws, the 8 of Hearts can go to pile 9.',
    ]);
    expect(said(sketched('double-klondike', sketch))).toEqual([null, expect.stringContaining('stuck')]);
  });

  it('explains a way on that it cannot offer because it repeats a position', () => {
    const table = sketched('double-klondike', { ...klondike, s: '5C 8H 5S' }, { draw: '1' }).play(
      'draw draw draw draw',
    );
    expect(said(table)).toEqual([null, expect.stringMatching(/repeating a position.*after 2 draws, the 8 of Hearts/)]);
  });
});
