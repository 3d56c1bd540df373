import { afterEach, describe, expect, it, vi } from 'vitest';
import { deal } from '../core/rules/deal.ts';
import { attemptFrom, everyVariant, variantNamed } from '../testing/positions.ts';
import { outsideCases } from '../testing/shared.ts';
import { Attempt } from '../core/play/attempt.ts';
import { FACE_DOWN } from '../core/model/card.ts';
import { solve, solveAsync, wins } from './solve.ts';

const crescent = variantNamed('crescent');
const hard = deal(variantNamed('forty-thieves'), 1);

afterEach(() => vi.restoreAllMocks());

describe('solve', () => {
  it.each(everyVariant)('wins one of the first deals of %s without a cycle', { timeout: 120_000 }, (_, variant) => {
    const nodes = variant.rules.rotations > 0 ? 3_000_000 : 500_000;
    let start, verdict, moves;
    for (let number = 2; number <= 6 && verdict !== 'winnable'; number++) {
      start = deal(variant, number);
      ({ verdict, moves } = solve(start, { nodes }));
    }
    const attempt = new Attempt(start);
    expect(verdict).toBe('winnable');
    expect(attempt.play(moves).ok).toBe(true);
    expect(attempt.state).toBe('won');
    expect(new Set(attempt.visited).size).toBe(moves.length + 1);
    expect(solve(attempt.position)).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  it('wins with cards face down where no deal would put them', () => {
    const start = deal(crescent, 2);
    const piles = start.piles.map((pile) => pile.map((card, at) => (at < pile.length - 1 ? card | FACE_DOWN : card)));
    expect(solve({ ...start, piles }, { nodes: 3_000_000 }).verdict).toBe('winnable');
  });

  it('gives the same answer for the same node budget, in slices or not', async () => {
    const start = deal(crescent, 3);
    const { verdict, moves, nodes } = solve(start, { nodes: 300_000 });
    expect(await solveAsync(start, { nodes: 300_000 })).toMatchObject({ verdict, moves, nodes });
  });

  it('stops at its node budget', () => {
    const { verdict, nodes } = solve(hard, { nodes: 100 });
    expect(verdict).toBe('unknown');
    expect(nodes).toBeLessThan(200);
  });

  it('stops when the clock says so', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
    const { verdict, ms } = solve(hard, { seconds: 1 });
    expect(verdict).toBe('unknown');
    expect(ms).toBeGreaterThanOrEqual(1000);
    expect(ms).toBeLessThan(1100);
  });

  it('can be cancelled from the event loop', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const solution = await solveAsync(hard, { nodes: 1e9, signal: controller.signal });
    expect(solution.verdict).toBe('unknown');
    expect(solution.nodes).toBeLessThan(1e6);
  });

  it.each(everyVariant)('claims no loss in %s when memory runs out', (_, variant) => {
    for (const memoryMb of [0, 1]) {
      const { verdict } = solve(deal(variant, 2), { nodes: 1000, memoryMb });
      if (verdict === 'unwinnable') expect(solve(deal(variant, 2), { nodes: 100_000 }).verdict).toBe(verdict);
      if (memoryMb === 0) expect(verdict).not.toBe('unwinnable');
    }
  });

  it('refuses a limit that is no number', () => {
    expect(() => solve(hard, { seconds: NaN })).toThrow('seconds');
  });
});

const files = outsideCases('verdicts');

/** Positions get many nodes until one is decided, so that `unknown` throughout would fail; then few. */
const FEW_NODES = 1500;
const MANY_NODES = 1_000_000;
const LEAST_DECIDED = 1;

describe.skipIf(files.length === 0)('positions decided by other solvers', () => {
  it.each(files)('agrees with those of %s', { timeout: 120_000 }, (_, cases) => {
    const known = cases.filter(({ verdict }) => verdict !== 'unknown').sort((a, b) => a.cpuMs - b.cpuMs);
    let decided = 0;
    for (const { name, start, verdict } of known) {
      const { position } = attemptFrom(start);
      const found = solve(position, { nodes: decided < LEAST_DECIDED ? MANY_NODES : FEW_NODES });
      expect([verdict, 'unknown'], name).toContain(found.verdict);
      expect(wins(position, found.moves), name).toBe(found.verdict === 'winnable');
      if (found.verdict === verdict) decided++;
    }
    expect(decided).toBeGreaterThanOrEqual(Math.min(LEAST_DECIDED, known.length));
  });
});
