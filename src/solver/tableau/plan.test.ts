import { describe, expect, it } from 'vitest';
import { deal } from '../../core/rules/deal.ts';
import type { Options } from '../../core/rules/vocabulary.ts';
import { narrowed, strewn } from '../../testing/narrow-games.ts';
import { variantNamed } from '../../testing/positions.ts';
import { depthFirstOnly } from '../plan.ts';
import { solve, solveWith } from '../solve.ts';
import { UNPRUNED } from '../search/space.ts';

describe('the searches for tableau games', () => {
  it.each<[string, Options, number]>([
    ['canfield', {}, 1],
    ['canfield', { draw: '1', base: 'closed' }, 25],
    ['double-klondike', {}, 1],
    ['double-klondike', { draw: '1' }, 1],
    ['forty-thieves', {}, 2],
    ['mount-olympus', {}, 1],
    ['spider', { suits: '1' }, 1],
    ['spider', { suits: '2' }, 1],
    ['spider', {}, 1],
  ])('win a deal of %s %j', (id, options, number) => {
    expect(solve(deal(variantNamed(id, options), number), { nodes: 500_000 }).verdict).toBe('winnable');
  });

  it.each<[string, Options, number, number]>([
    ['canfield', {}, 3, 20],
    ['double-klondike', {}, 2, 16],
    ['forty-thieves', {}, 3, 20],
    ['mount-olympus', {}, 3, 24],
    ['spider', { suits: '1' }, 3, 13],
  ])('decide endings of %s as unpruned search does', (id, options, piles, cards) => {
    const variant = narrowed(variantNamed(id, options), piles);
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 30; seed++) {
      const position = strewn(variant, cards, seed);
      const { verdict } = solveWith(depthFirstOnly(UNPRUNED), position, { nodes: 3000 });
      if (verdict === 'unknown') continue;
      expect(solve(position, { nodes: 50_000 }).verdict, `seed ${seed}`).toBe(verdict);
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  it('win a game that brings no weights', () => {
    const variant = narrowed(variantNamed('forty-thieves'), 12);
    expect(solve(deal(variant, 1), { nodes: 200_000 }).verdict).toBe('winnable');
  });

  it('carry on with a narrower beam when memory runs out', () => {
    const { verdict, nodes } = solve(deal(variantNamed('forty-thieves'), 1), { nodes: 150_000, memoryMb: 6 });
    expect(verdict).toBe('unknown');
    expect(nodes).toBeGreaterThanOrEqual(150_000);
  });
});
