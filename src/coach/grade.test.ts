import { describe, expect, it } from 'vitest';
import { deal } from '../core/rules/deal.ts';
import { attemptFrom, variantNamed } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { cardsHintLeaves, gradeOf, limitsFrom, measure, plainLimits, type Difficulty } from './grade.ts';
import { wins } from '../solver/solve.ts';

describe('the measure of a deal', () => {
  it('comes with a line that wins, and is the same every time', () => {
    const start = deal(variantNamed('carousel'), 1);
    const measured = measure(start)!;
    expect(wins(start, measured.moves)).toBe(true);
    expect(measure(start)).toEqual(measured);
  });

  it('is refused to a position that cannot be won', () => {
    expect(measure(attemptFrom(turningPoint('t1-f3')).position)).toBeNull();
  });

  it('counts the cards that Hint cannot get home', () => {
    const left = ['t1-f7', 't1-f3'].map((move) => cardsHintLeaves(attemptFrom(turningPoint(move)).position));
    expect(left).toEqual([0, 13]);
  });
});

describe('the grade', () => {
  const graded = (sample: Difficulty[]) => sample.map((one) => gradeOf(one, limitsFrom(sample))).join(' ');

  it("cuts a sample into thirds by Hint's result, whatever the solver's effort", () => {
    const sample = [40, 0, 12, 3, 70, 25].map((left): Difficulty => [left, 1000 - left]);
    expect(graded(sample)).toBe('hard easy medium easy hard medium');
  });

  it.each([0, 104])("goes by the solver's effort where Hint always leaves %i cards", (left) => {
    const sample = [900, 100, 500].map((nodes): Difficulty => [left, nodes]);
    expect(graded(sample)).toBe('hard easy medium');
  });

  it('is easy for a win by Hint, and hard from half the cards, where no sample was taken', () => {
    const grades = [0, 1, 51, 52].map((left) => gradeOf([left, 5000], plainLimits(104)));
    expect(grades).toEqual(['easy', 'medium', 'medium', 'hard']);
  });
});
