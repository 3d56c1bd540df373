import { describe, expect, it } from 'vitest';
import { everyVariant } from '../testing/positions.ts';
import { inSuit, sketched } from '../testing/table.ts';
import { ferriable, ferriesRuns, ferry, gapsBeside, gapsNeeded } from './series.ts';

const emptyPiles = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`t${index + 3}`, '']));

describe('ferrying a run through gaps', () => {
  it('belongs to games whose cards move singly and whose gaps stay open', () => {
    expect(everyVariant.filter(([, variant]) => ferriesRuns(variant)).map(([name]) => name)).toEqual(['forty-thieves']);
  });

  it('counts the cards in order at the end of a pile, but not of the waste', () => {
    const { board, variant } = sketched('forty-thieves', { w: '5C 4C', t1: '9H 8S 7S 6S', t2: '' }).attempt;
    const piles = [variant.firstTableau, variant.firstTableau + 1, variant.waste];
    expect(piles.map((pile) => ferriable(board, pile))).toEqual([3, 0, 0]);
  });

  it('needs one more gap each time the run doubles', () => {
    expect([1, 2, 3, 4, 5, 8, 9, 13].map(gapsNeeded)).toEqual([0, 1, 2, 2, 3, 3, 4, 4]);
  });

  describe.each([0, 2])('with %i gaps to spare', (spare) => {
    it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('carries %i cards by legal moves, with one Undo', (count) => {
      const run = inSuit('S', 'QJT98765432A'.slice(0, count));
      const gaps = emptyPiles(gapsNeeded(count) + spare);
      const table = sketched('forty-thieves', { t1: `4D ${run}`, t2: 'KS', ...gaps });
      const { board, variant } = table.attempt;
      const to = variant.firstTableau + 1;
      expect(table.attempt.play(ferry(to - 1, to, count, gapsBeside(board, to))).ok).toBe(true);
      expect(table.piles('t1 t2')).toEqual(['4D', `KS ${run}`]);
      expect(gapsBeside(board, to)).toHaveLength(gapsNeeded(count) + spare);
      expect(table.undo().pile('t1')).toBe(`4D ${run}`);
    });
  });

  it('does not count an empty destination as a gap, and parks each card only once when it can', () => {
    const table = sketched('forty-thieves', { t1: '9S 8S 7S', t2: '', ...emptyPiles(2) });
    const { board, variant } = table.attempt;
    const to = variant.firstTableau + 1;
    expect(gapsBeside(board, to)).toEqual([to + 1, to + 2]);
    table.attempt.play(ferry(to - 1, to, 3, gapsBeside(board, to)));
    expect([table.pile('t2'), table.attempt.moves.length]).toEqual(['9S 8S 7S', 5]);
  });
});
