import { describe, expect, it } from 'vitest';
import { deal } from '../core/rules/deal.ts';
import { adviserAtHand } from '../hint/at-hand.ts';
import { attemptFrom, variantNamed } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { cardsHasteLeaves, cardsHintLeaves, gradeOf, limitsFrom, measure } from './grade.ts';
import { wins } from '../solver/lines/wins.ts';

const byHint = (ask, start) => ask(adviserAtHand(start.variant), start);

describe('the measure of a deal', () => {
  it('comes with a line that wins, and is the same every time', () => {
    const start = deal(variantNamed('carousel'), 1);
    const measured = byHint(measure, start)!;
    expect(wins(start, measured.moves)).toBe(true);
    expect(byHint(measure, start)).toEqual(measured);
  });

  it('is refused to a position that cannot be won', () => {
    expect(byHint(measure, attemptFrom(turningPoint('t1-f3')).position)).toBeNull();
  });

  it('counts the cards that Hint cannot get home', () => {
    const left = ['t1-f7', 't1-f3'].map((move) => byHint(cardsHintLeaves, attemptFrom(turningPoint(move)).position));
    expect(left).toEqual([0, 13]);
  });

  it('counts the cards lost by sending each one home on sight', () => {
    expect(byHint(cardsHasteLeaves, attemptFrom(turningPoint()).position)).toBe(13);
  });
});

describe('the grade', () => {
  const graded = (sample) => sample.map((one) => gradeOf(one, limitsFrom(sample))).join(' ');
  const many = (count, byHint, byHaste) => Array.from({ length: count }, (_, nodes) => [byHint, byHaste, nodes]);
  const gradesOf = (sample, part) => [...new Set(part.map((one) => gradeOf(one, limitsFrom(sample))))];

  it('is hard just where Hint loses, though that is only one deal in ten', () => {
    const parts = [many(60, 0, 0), many(30, 0, 9), many(10, 20, 0)];
    expect(parts.map((part) => gradesOf(parts.flat(), part))).toEqual([['easy'], ['medium'], ['hard']]);
  });

  it('is easy just where Hint wins, in a game that it mostly loses', () => {
    const sample = [40, 0, 12, 3, 70, 25].map((left) => [left, 0, 1000 - left]);
    expect(graded(sample)).toBe('hard easy medium medium hard medium');
  });

  it('is hard where haste loses, if Hint hardly ever does', () => {
    const parts = [many(80, 0, 0), many(19, 0, 9), many(1, 20, 0)];
    expect(parts.map((part) => gradesOf(parts.flat(), part))).toEqual([['easy', 'medium'], ['hard'], ['hard']]);
  });

  it.each([0, 104])('goes by the solver’s effort where Hint always leaves %i cards', (left) => {
    expect(graded([900, 100, 500].map((nodes) => [left, 0, nodes]))).toBe('hard easy medium');
  });
});
