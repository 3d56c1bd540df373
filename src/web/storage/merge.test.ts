import fc from 'fast-check';
import { expect, test } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { savedPlay, winAt } from '../../testing/saved-games.ts';
import { mergeSettings, newsIn } from './merge.ts';
import { DEFAULT_SETTINGS } from './setting-values.ts';

const game = (deal, moves, patch) => savedPlay(variantNamed('carousel'), deal, moves, patch);
const device = (current, replaced = null, others = []) => ({
  tables: [{ current, replaced }],
  attempts: [current, replaced, ...others].filter((attempt) => attempt?.played),
});

test('the game played last gets the table, and the other can be brought back and is no loss', () => {
  const [earlier, later] = [game(1, 4), game(5, 4)];
  const waiting = { ...earlier, displacedBy: 'elsewhere', changed: 2 };
  const tables = [{ current: later, replaced: waiting }];
  expect(newsIn(device(later), device(earlier))).toEqual({ tables, attempts: [waiting, later] });
  expect(newsIn(device(earlier), device(later))).toEqual({ tables, attempts: [waiting] });
});

test('a game that another device played on and then left is not continued from its older copy here', () => {
  const further = game(1, 8, { changed: 50 });
  expect(newsIn(device(game(2, 0), null, [further]), device(game(1, 4))).tables[0].current).toBe(further);
});

test("this device's moves become a game of their own where the other device played differently", () => {
  const [here, there] = [game(1, 1, { steps: 'draw draw' }), game(1, 1, { steps: 'draw w-t1', changed: 50 })];
  expect(newsIn(device(there), device(here)).attempts).toMatchObject([
    there,
    { id: 'deal-1~1', steps: 'draw draw', displacedBy: 'elsewhere' },
  ]);
});

test('an old backup does not bring back a removed game', () => {
  const here = device(game(2, 0), null, [game(1, 4, { removed: true, changed: 2 })]);
  expect(newsIn(device(game(1, 4)), here)).toEqual({ tables: [], attempts: [] });
});

test("a new device's untouched deal makes way, but an untouched deal never pushes out play", () => {
  const [played, untouched] = [game(1, 4), game(2, 0)];
  expect(newsIn(device(played), device(untouched)).tables[0].current).toBe(played);
  expect(newsIn(device(untouched), device(played)).tables).toEqual([]);
});

test('an old backup takes back neither moves nor a win', () => {
  const here = device(game(1, 9, { changed: 50 }), null, [game(2, 5, { win: winAt(7) })]);
  expect(newsIn(device(game(1, 4), null, [game(2, 3, { changed: 99 })]), here)).toEqual({ tables: [], attempts: [] });
});

test('importing twice changes nothing, and loses no attempt', () => {
  const bases = [1, 2, 3].flatMap((deal) => [0, 2, 4].map((moves) => game(deal, moves)));
  const attempt = fc
    .tuple(fc.constantFrom(...bases), fc.nat(5), fc.boolean(), fc.boolean())
    .map(([base, changed, wins, moved]) => {
      const played = base.played && moved;
      return { ...base, changed, played, win: wins && played ? winAt(changed) : null };
    });
  const devices = fc.tuple(attempt, fc.option(attempt), fc.array(attempt, { maxLength: 3 })).map((parts) => {
    const { tables, attempts } = device(...parts);
    return { tables, attempts: newsIn({ tables: [], attempts }, { tables: [], attempts: [] }).attempts };
  });
  const property = fc.property(devices, devices, (incoming, here) => {
    const news = newsIn(incoming, here);
    const merged = { tables: [news.tables[0] ?? here.tables[0]], attempts: [...here.attempts, ...news.attempts] };
    expect(newsIn(incoming, merged)).toEqual({ tables: [], attempts: [] });
    expect(merged.attempts.map(({ id }) => id)).toEqual(expect.arrayContaining(incoming.attempts.map(({ id }) => id)));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('settings chosen on either device survive', () => {
  const here = { ...DEFAULT_SETTINGS, largeCards: true, theme: 'linen', introduced: ['spider'] };
  const incoming = { ...DEFAULT_SETTINGS, theme: 'midnight', introduced: ['canfield'] };
  const merged = mergeSettings(incoming, here);
  expect(merged).toEqual({ ...here, theme: 'midnight', introduced: ['spider', 'canfield'] });
  expect(mergeSettings(incoming, merged)).toEqual(merged);
});
