import { expect, test } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { savedPlay, winAt } from '../../testing/saved-games.ts';
import { pastGames, summarise, winRate } from './summary.ts';
import { formatDuration } from '../session/duration.ts';
import { helpUsed } from './wording.ts';

const lost = (at, patch) => savedPlay(variantNamed('carousel'), at, 1, patch);
const won = (at, win, patch) => lost(at, { win: winAt(at, win), ...patch });
const summaryOf = (attempts, onTable = null) => summarise(pastGames({ attempts, onTable }));

test('the figures follow the order in which the games ended', () => {
  const attempts = [won(6), lost(4), won(2, { seconds: 90, aids: ['undo'] }), won(5), won(1, { moves: 99 }), won(3)];
  expect(summaryOf(attempts)).toEqual({
    played: 6,
    won: 5,
    unaided: 4,
    streak: 2,
    longestStreak: 3,
    bestSeconds: 90,
    fewestMoves: 99,
  });
});

test('the game on the table is not yet a loss, but is a win at once', () => {
  expect(summaryOf([won(1), lost(2)], 'deal-2')).toMatchObject({ played: 1, streak: 1 });
  expect(summaryOf([won(1), won(2)], 'deal-2')).toMatchObject({ played: 2, streak: 2 });
});

test('practice, and a Daily that was already won, change nothing', () => {
  const daily = { origin: { daily: '2027-01-01' } };
  const real = [lost(1, daily), won(2, {}, daily)];
  const again = [won(3, { seconds: 1 }, daily), lost(4, daily), won(5, {}, { origin: { practice: true } })];
  expect(summaryOf([...real, ...again])).toEqual(summaryOf(real));
  expect(summaryOf(real)).toMatchObject({ played: 2, won: 1 });
});

test('a game taken up from a record sets no best time or fewest moves', () => {
  expect(summaryOf([won(1, {}, { midway: true })])).toMatchObject({ won: 1, bestSeconds: null, fewestMoves: null });
});

test('the rate is never rounded to all or nothing', () => {
  expect([0, 1, 500, 999, 1000].map((wins) => winRate({ played: 1000, won: wins }))).toEqual([0, 1, 50, 99, 100]);
  expect(winRate({ played: 0, won: 0 })).toBeNull();
});

test('times and help are put in words', () => {
  expect([7, 3599, 3607].map(formatDuration)).toEqual(['0:07', '59:59', '1:00:07']);
  expect([[], ['coach', 'hint']].map(helpUsed)).toEqual(['without help', 'with Hint and the Coach']);
});
