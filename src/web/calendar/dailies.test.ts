import { expect, test } from 'vitest';
import { monthFrom, streaksOf, weeksOf } from './dailies.ts';

const RUN = ['2027-03-29', '2027-03-27', '2027-03-28'];

test.each([
  ['on its last day, across the start of summer time', '2027-03-29', 3],
  ['until the next day is over', '2027-03-30', 3],
  ['after flying west into the day before', '2027-03-28', 3],
  ['not once a day is missed', '2027-03-31', 0],
])('a streak stands %s', (_, today, current) => {
  expect(streaksOf(RUN, today)).toEqual({ current, longest: 3 });
});

test('the longest streak may be an old one, over a new year', () => {
  const dates = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-02', ...RUN];
  expect(streaksOf(dates, '2027-03-29')).toEqual({ current: 3, longest: 4 });
  expect(streaksOf([], '2027-03-29')).toEqual({ current: 0, longest: 0 });
});

test('months are stepped from their first day', () => {
  expect([monthFrom('2027-01-31', 1), monthFrom('2027-01-31', -1)]).toEqual(['2027-02-01', '2026-12-01']);
});

test('a month is laid out from Monday, with its leap day', () => {
  const weeks = weeksOf('2028-02-01');
  expect(weeks[0].slice(0, 2)).toEqual([null, '2028-02-01']);
  expect(weeks[4]).toEqual(['2028-02-28', '2028-02-29', null, null, null, null, null]);
  expect(weeksOf('2027-02-01')).toHaveLength(4);
});
