import { expect, test } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { savedPlay, winAt } from '../../testing/saved-games.ts';
import { supersedes } from './log.ts';

const game = (deal, moves, patch) => savedPlay(variantNamed('carousel'), deal, moves, patch);

test("the log keeps an attempt's first win, or else its latest play", () => {
  const [early, late] = [game(1, 2, { changed: 1 }), game(1, 3, { changed: 9 })];
  const [first, second] = [game(1, 3, { win: winAt(3) }), game(1, 3, { win: winAt(4) })];
  const order = [early, { ...early, milliseconds: 5 }, late, second, first];
  for (const [i, copy] of order.entries()) {
    for (const [j, logged] of order.entries()) expect(supersedes(copy, logged)).toBe(i > j);
  }
});
