import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Attempt } from '../core/play/attempt.ts';
import { attemptFrom } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { Findings } from './findings.ts';
import { Review } from './review.ts';
import { solve, type Verdict } from '../solver/solve.ts';

const EFFORT = { brief: 1, long: 10 };
const sixtyDraws = attemptFrom(`game: carousel\ndeal: 1\nmoves: ${'draw '.repeat(60)}`);

function reviewed(attempt: Attempt) {
  const review = new Review(attempt, attempt.steps, new Findings());
  for (const { cursor, seconds } of review.searches(EFFORT)) {
    const at = review.at(cursor);
    review.findings.learn(at, solve(at.position, { nodes: 10_000 }), seconds);
  }
  return review;
}

const marks = (review: Review) => [0, ...review.steps].map((_, cursor) => review.verdictAt(cursor));

describe('a review', () => {
  it('finds the move that lost the game, and leaves the game as it was', () => {
    const attempt = attemptFrom(turningPoint('t2-f4 t3-f2 t1-f3 t2-f4'));
    const review = reviewed(attempt);
    expect(marks(review)).toEqual(['winnable', 'winnable', 'winnable', 'unwinnable', 'unwinnable']);
    expect([review.lastWinnable, review.settled, attempt.cursor]).toEqual([2, true, 4]);
  });

  it('finds a game that was lost from its start', () => {
    const { position } = attemptFrom(turningPoint('t1-f3'));
    const review = reviewed(new Attempt(position));
    expect([review.lastWinnable, review.settled]).toEqual([-1, true]);
  });

  it('needs no search for a game that was won', () => {
    const attempt = attemptFrom(turningPoint());
    for (const move of solve(attempt.position, { nodes: 10_000 }).moves) attempt.play([move]);
    const review = new Review(attempt, attempt.steps, new Findings());
    expect([...review.searches(EFFORT)]).toEqual([]);
    expect(new Set(marks(review))).toEqual(new Set(['winnable']));
  });

  it('finds both ends of an undecided stretch in few searches, and tries hardest just after the last win', () => {
    const bound = fc.integer({ min: 0, max: 61 });
    const property = fc.property(bound, bound, (one, other) => {
      const [firstDoubt, firstLost] = [Math.min(one, other), Math.max(one, other)];
      const truth = (cursor: number): Verdict =>
        cursor < firstDoubt ? 'winnable' : cursor < firstLost ? 'unknown' : 'unwinnable';
      const review = new Review(sixtyDraws, sixtyDraws.steps, new Findings());
      const searches = [];
      for (const search of review.searches(EFFORT)) {
        searches.push(search);
        review.findings.learn(review.at(search.cursor), { verdict: truth(search.cursor), moves: [] }, search.seconds);
      }
      expect([review.lastWinnable + 1, review.firstLost]).toEqual([firstDoubt, firstLost]);
      expect(searches.length).toBeLessThanOrEqual(13);
      expect(searches.filter(({ seconds }) => seconds === EFFORT.long).map(({ cursor }) => cursor)).toEqual(
        firstDoubt < firstLost ? [firstDoubt] : [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('does not crawl move by move where only long searches win', () => {
    const review = new Review(sixtyDraws, sixtyDraws.steps, new Findings());
    let longSearches = 0;
    for (const { cursor, seconds } of review.searches(EFFORT)) {
      const isLong = seconds === EFFORT.long;
      longSearches += Number(isLong);
      const verdict = isLong && cursor <= 45 ? 'winnable' : 'unknown';
      review.findings.learn(review.at(cursor), { verdict, moves: [] }, seconds);
    }
    expect(review.lastWinnable).toBe(45);
    expect(longSearches).toBeLessThanOrEqual(12);
  });
});
