import { expect, test } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { savedPlay, winAt } from '../../testing/saved-games.ts';
import { supersedes } from './saved-game.ts';
import { reconcile } from './tables.ts';

const game = (deal, moves, patch) => savedPlay(variantNamed('carousel'), deal, moves, patch);
const table = (writer, count, current, replaced = null) => ({ format: 1, stamp: { writer, count }, current, replaced });

test('a tab that has seen the stored table writes over it', () => {
  const [stored, next] = [table('a', 3, game(1, 2)), table('b', 1, game(1, 3))];
  expect(reconcile(stored, { table: next, seen: stored.stamp })).toEqual({ table: next, clashed: false });
});

test('a tab that has not seen it keeps it as the game to bring back', () => {
  const [stored, next] = [table('a', 3, game(1, 5)), table('b', 1, game(1, 3))];
  expect(reconcile(stored, { table: next, seen: { writer: 'a', count: 2 } })).toEqual({
    table: { ...next, replaced: stored.current },
    clashed: true,
  });
});

test("two tabs' untouched deals are no clash, and spare the real game behind them", () => {
  const stored = table('a', 1, game(1, 0), game(9, 4));
  const { table: kept, clashed } = reconcile(stored, { table: table('b', 1, game(2, 0)), seen: null });
  expect([kept.replaced, clashed]).toEqual([stored.replaced, false]);
});

test('a change that arrives late does not undo a later one', () => {
  const stored = table('a', 3, game(1, 3));
  expect(reconcile(stored, { table: table('a', 2, game(1, 2)), seen: null }).table).toBe(stored);
});

test("a tab whose clock alone has run gives way to another's play", () => {
  const [stored, idle] = [table('b', 1, game(1, 3)), table('a', 2, game(1, 2, { milliseconds: 9000 }))];
  expect(reconcile(stored, { table: idle, seen: idle.stamp })).toEqual({ table: stored, clashed: false });
});

test("the log keeps an attempt's first win, or else its latest play", () => {
  const [early, late] = [game(1, 2, { changed: 1 }), game(1, 3, { changed: 9 })];
  const [first, second] = [game(1, 3, { win: winAt(3) }), game(1, 3, { win: winAt(4) })];
  const order = [early, { ...early, milliseconds: 5 }, late, second, first];
  for (const [i, copy] of order.entries()) {
    for (const [j, logged] of order.entries()) expect(supersedes(copy, logged)).toBe(i > j);
  }
});
