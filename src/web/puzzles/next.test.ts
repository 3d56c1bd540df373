import { expect, it } from 'vitest';
import { nextPuzzle } from './next.ts';

const after = (results, besides?) =>
  nextPuzzle(101, new Map(Object.entries(results).map(([name, result]) => [name.slice(1), result])), besides);

it('starts with the easiest, and never offers the one on the table', () => {
  expect([after({}), after({}, '1')]).toEqual([1, 2]);
});

it('gets harder after clean solutions, and easier after slips', () => {
  const rising = { n1: 'clean', n5: 'clean', n9: 'clean' };
  expect([after(rising), after({ ...rising, n13: 'solved' }), after({ ...rising, n13: 'tried' })]).toEqual([13, 11, 8]);
});

it('is not thrown by one hard puzzle of the day, nor by the player’s own mistakes', () => {
  expect(after({ n99: 'clean', 'nmine-a': 'clean' })).toBe(5);
});

it('returns to those left unsolved, and then to the one solved longest ago', () => {
  const results = new Map([
    ['2', 'clean'],
    ['3', 'tried'],
    ['1', 'clean'],
  ]);
  expect([nextPuzzle(3, results), nextPuzzle(3, results.set('3', 'solved'))]).toEqual([3, 2]);
});
