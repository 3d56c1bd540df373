import { afterEach, describe, expect, it, vi } from 'vitest';
import { deal } from '../core/rules/deal.ts';
import { ending } from '../testing/endings.ts';
import { attemptFrom, everyVariant, variantNamed } from '../testing/positions.ts';
import { searched } from '../testing/pruning.ts';
import { outsideCases } from '../testing/shared.ts';
import { Attempt } from '../core/play/attempt.ts';
import { FACE_DOWN } from '../core/model/card.ts';
import { solve, solveAsync, wins } from './solve.ts';

const crescent = variantNamed('crescent');
const hard = deal(variantNamed('forty-thieves'), 1);

afterEach(() => vi.restoreAllMocks());

describe('solve', () => {
  it.each(['crescent', 'carousel', 'great-wheel', 'greater-wheel'])('wins a deal of %s without a cycle', (id) => {
    const start = deal(variantNamed(id), 2);
    const { verdict, moves } = solve(start, { nodes: id === 'crescent' ? 3_000_000 : 200_000 });
    const attempt = new Attempt(start);
    expect(verdict).toBe('winnable');
    expect(attempt.play(moves).ok).toBe(true);
    expect(attempt.state).toBe('won');
    expect(new Set(attempt.visited).size).toBe(moves.length + 1);
    expect(solve(attempt.position)).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  it.each(everyVariant.filter(([, { rules }]) => rules.foundationMoves !== 'collect'))(
    'agrees with unpruned search on endings of %s',
    (_, variant) => {
      for (let seed = 1; seed <= 25; seed++) {
        const position = ending(variant, seed, variant.rules.tableau.deal.length + 4);
        const truth = searched(position);
        if (truth !== 'unknown') expect(solve(position, { nodes: 300_000 }).verdict, `seed ${seed}`).toBe(truth);
      }
    },
  );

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
    const { verdict, ms } = solve(deal(crescent, 6), { seconds: 1 });
    expect(verdict).toBe('unknown');
    expect(ms).toBeGreaterThanOrEqual(1000);
    expect(ms).toBeLessThan(1100);
  });

  it('can be cancelled from the event loop', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const solution = await solveAsync(deal(variantNamed('great-wheel'), 13), { nodes: 1e9, signal: controller.signal });
    expect(solution.verdict).toBe('unknown');
    expect(solution.nodes).toBeLessThan(1e6);
  });

  it.each(everyVariant)('claims no loss in %s when memory runs out', (_, variant) => {
    for (const memoryMb of [0, 1])
      expect(solve(deal(variant, 2), { nodes: 3000, memoryMb }).verdict).not.toBe('unwinnable');
  });

  it('refuses a limit that is no number', () => {
    expect(() => solve(hard, { seconds: NaN })).toThrow('seconds');
  });
});

const files = outsideCases('verdicts');

describe.skipIf(files.length === 0)('positions decided by other solvers', () => {
  it.each(files)('contradicts none of %s', (_, cases) => {
    for (const { name, start, verdict } of cases.filter((known) => known.verdict !== 'unknown')) {
      const { position } = attemptFrom(start);
      const found = solve(position, { nodes: 3000 });
      expect([verdict, 'unknown'], name).toContain(found.verdict);
      expect(wins(position, found.moves), name).toBe(found.verdict === 'winnable');
    }
  });
});
