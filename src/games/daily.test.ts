import { describe, expect, test } from 'vitest';
import { fingerprint, unproved } from '../../scripts/deals/weeks.ts';
import { dateOf, dayNumber, weekdayOf } from '../core/date.ts';
import { isDealNumber } from '../core/deal.ts';
import { FIRST_DAILY, catalogue, dailyDeal, weeksOf } from './daily.ts';
import { games } from './index.ts';

// Players have shared these Dailies and built streaks on them. A game's line is added once and never edited.
const PINS: Record<string, [weeks: number, firstDeal: number, lastDeal: number, fingerprint: string]> = {
  crescent: [157, 7000003, 7001166, '211ceacc91ce4a7b'],
  carousel: [157, 7000006, 7001107, '144c7fbb85a9d11f'],
  'great-wheel': [53, 7000006, 7000431, 'b1f9845890c9e003'],
  'mount-olympus': [53, 7000004, 7000371, 'f12090c34e11308a'],
  canfield: [53, 7000006, 7000449, 'f0195b164397f97c'],
  'greater-wheel': [53, 7000002, 7000373, '77168d9fff84632f'],
  'double-klondike': [53, 7000046, 7000366, 'b5f47c9ed5d6ace6'],
  spider: [53, 7000003, 7000395, 'eb83799654370242'],
  'forty-thieves': [53, 7000007, 7000927, '1d56a254bb2ddd3a'],
};

const LEAST_WEEKS: Record<string, number> = { crescent: 157, carousel: 157 };

const dayOfCatalogue = (day: number) => dateOf(dayNumber(FIRST_DAILY) + day);

test('the catalogue starts on Monday 30 November 2026', () => {
  expect([FIRST_DAILY, weekdayOf(FIRST_DAILY)]).toEqual(['2026-11-30', 0]);
});

test.each(games)('$id has Dailies', ({ id }) => {
  const advice = `run "npx tsx scripts/dailies.ts build ${id}" and add the line that it prints to PINS in this file`;
  expect(id in catalogue && id in PINS, advice).toBe(true);
});

test('a game without Dailies yet still has a deal for every date', () => {
  const tenth = { ...games[0], id: 'tenth' };
  expect(['0000-01-01', '9999-12-31'].map((date) => isDealNumber(dailyDeal(tenth, date)))).toEqual([true, true]);
});

describe.each(games.filter(({ id }) => id in catalogue))('the Dailies of $id', (game) => {
  const weeks = weeksOf(catalogue[game.id]!);
  const deals = weeks.flat();

  test('never change', () => {
    const ends = [0, deals.length - 1].map((day) => dailyDeal(game, dayOfCatalogue(day)));
    expect([weeks.length, ...ends, fingerprint(weeks)]).toEqual(PINS[game.id]);
  });

  test('fill enough whole weeks, with no deal twice', () => {
    expect(weeks.length).toBeGreaterThanOrEqual(LEAST_WEEKS[game.id] ?? 53);
    expect(catalogue[game.id]!.replaceAll('0', '')).toHaveLength(deals.length);
    expect(deals.filter((deal) => !isDealNumber(deal))).toEqual([]);
    expect(new Set(deals).size).toBe(deals.length);
  });

  test('repeat beyond either end, each on its own weekday', () => {
    expect(dailyDeal(game, '2026-11-29')).toBe(deals.at(-1));
    expect(dailyDeal(game, dayOfCatalogue(deals.length))).toBe(deals[0]);
    for (const date of ['0001-01-01', '1969-12-31', '2028-02-29', '9999-12-31']) {
      expect(deals.indexOf(dailyDeal(game, date)) % 7).toBe(weekdayOf(date));
    }
  });

  test('can be won: the kept line of every tenth one replays', () => {
    const sample = deals.filter((_, day) => day % 10 === 0);
    expect(unproved(game, sample)).toEqual([]);
  });
});
