import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { describe, expect, it } from 'vitest';
import { Board } from '../core/model/board.ts';
import { Attempt } from '../core/play/attempt.ts';
import { emptyLine, longerLine } from '../core/play/line.ts';
import { apply } from '../core/rules/apply.ts';
import { deal } from '../core/rules/deal.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { attemptFrom, randomPlay, sampleOfGames, variantNamed } from '../testing/positions.ts';
import { outsideFault } from '../testing/shared.ts';
import { sketched } from '../testing/table.ts';
import { wordHint } from '../wording/hint.ts';
import { inWords } from '../wording/message.ts';
import { followHint, hint } from '../testing/hint.ts';

function makesProgress(attempt, move) {
  const board = new Board(attempt.position);
  const line = emptyLine(board, attempt.bestHome);
  apply(board, move);
  return longerLine(board, line, move).progress;
}

/** Makes moves at random that are no progress: round the stock, to and fro, and back from the foundations. */
function wander(attempt, length, seed) {
  const random = mersenne(seed);
  for (let made = 0; made < length; made++) {
    const idle = legalMoves(attempt.board).filter((move) => !makesProgress(attempt, move));
    if (idle.length > 0) attempt.play([idle[uniformInt(random, 0, idle.length - 1)]]);
  }
}

/** Follows Hint to the end, and returns how often that came back to a position which Hint had led through. */
function repeatsInFollowing(attempt) {
  const from = attempt.moves.length;
  followHint(attempt);
  const led = attempt.visited.slice(from);
  return led.length - new Set(led).size;
}

/** Asks afresh at every move, as a player does. */
function reachesProgress(attempt) {
  for (let made = 0; made < 80; made++) {
    const { move } = hint(attempt);
    if (move === null) return false;
    if (makesProgress(attempt, move)) return true;
    attempt.play([move]);
  }
  return false;
}

describe('Hint finds the way on', () => {
  for (const name of ['spider-hint-gives-up', 'double-klondike-no-hint']) {
    const record = outsideFault(name);
    it.skipIf(record === null)(`in ${name}`, () => {
      expect(reachesProgress(attemptFrom(record))).toBe(true);
      expect(repeatsInFollowing(attemptFrom(record))).toBe(0);
    });
  }

  it('back through the positions of a player who has drawn past the card that plays', () => {
    const kings = ['… KC', 'KC', 'KD', 'KD', 'KH', 'KH', 'KS', 'KS', '9S'];
    const piles = Object.fromEntries(kings.map((cards, at) => [`t${at + 1}`, cards]));
    const table = sketched('double-klondike', { ...piles, s: '5C 8H 5S' }, { draw: '1' }).play('draw draw draw draw');
    expect(inWords(wordHint(table.attempt.position, hint(table.attempt)))).toBe(
      'Draw from the stock: after 2 draws, the 8 of Hearts can go onto the 9 of Spades in pile 9.',
    );
    expect(reachesProgress(table.attempt)).toBe(true);
  });

  it('where a few moves turn up a card, among many thousands of idle shuffles', () => {
    const attempt = attemptFrom(`game: spider
      t1: ?? ?? ?? ?? ?? TD 9S 8S QC 7C 6D 5D
      t2: ?? ?? ?? ?? ?? QH JS TH 9H 7D KH QH JH
      t3: ?? ?? ?? ?? ?? 4D 3H JH 4C 3C KH QD JC
      t4: ?? ?? ?? ?? ?? AC 9S JD KD AD 6S 5S 4H
      t5: KS QS JC TC 9H 8C
      t6: 8S 6H 5C 4C 3C 2C AH
      t7: 9D 8D 7S
      t8: ?? ?? ?? ?? QS 2H AS KS 6S 5S 4S 3S 2S
      t9: AH
      t10: ?? ?? ?? 9C 3S AC 9C 8H 7C 6C 5C 4H JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD`);
    expect(reachesProgress(attempt)).toBe(true);
  });

  it.runIf(process.env.DEMILUNE_TEST_ALL)(
    'after long detours from games of Double Klondike that it was winning',
    () => {
      const won = [1, 2, 3, 4].map((number) => new Attempt(deal(variantNamed('double-klondike'), number)));
      const games = won.filter((attempt) => followHint(attempt));
      expect(games.length).toBeGreaterThanOrEqual(2);
      games.forEach((attempt, seed) => {
        attempt.seek(Math.floor(attempt.cursor * (0.5 + seed / 15)));
        wander(attempt, 80, seed);
        const copy = new Attempt(attempt.start);
        copy.play(attempt.moves);
        expect(reachesProgress(copy)).toBe(true);
        expect(repeatsInFollowing(attempt)).toBe(0);
      });
    },
  );

  it('and points to the Coach where it finds none', () => {
    const games = Array.from({ length: 200 }, (_, index) => new Attempt(deal(variantNamed('spiderette'), index + 1)));
    const open = games.find((attempt) => !followHint(attempt) && attempt.state === 'playing');
    expect(inWords(wordHint(open.position, hint(open)))).toMatch(/no progress.*Coach/);
  });
});

describe('following Hint never loops', () => {
  it.each(sampleOfGames)('after careless play and a detour in %s', (_, variant) => {
    const attempt = randomPlay(variant, 2, 12);
    wander(attempt, 25, 1);
    expect(repeatsInFollowing(attempt)).toBe(0);
    expect(hint(attempt).move).toBeNull();
  });

  it('though the first pass through an endless stock is made blind', () => {
    for (const draw of ['1', '3']) {
      const numbers = Array.from({ length: process.env.DEMILUNE_TEST_ALL ? 12 : 2 }, (_, index) => index + 1);
      const start = (number) => new Attempt(deal(variantNamed('klondike', { draw }), number));
      expect(numbers.filter((number) => repeatsInFollowing(start(number)) > 0)).toEqual([]);
    }
  });
});
