import { describe, expect, it } from 'vitest';
import { everyVariant, variantNamed } from '../../src/testing/positions.ts';
import { SEARCHERS, withWeights } from './searchers.ts';
import { playPair } from './spsa.ts';
import { retuned } from './retuned.ts';

describe('the tuner', () => {
  const score = ({ near, far }) => -(Math.log(near / 4) ** 2) - Math.log(far / -0.5) ** 2;
  const go = (run, pairs) => (pairs === 0 ? run : go(playPair(run, ['near', 'far'], 0.05, score), pairs - 1));
  const start = { pairs: 0, weights: { near: 1, far: -3, left: 7 }, total: 0 };

  it('climbs to the best weights, and leaves alone those that it is not given', () => {
    const { weights } = go(start, 200);
    expect(weights).toEqual({ near: expect.closeTo(4, 1), far: expect.closeTo(-0.5, 1), left: 7 });
  });

  it('goes on from a stored run as if it had never stopped', () => {
    expect(go(JSON.parse(JSON.stringify(go(start, 7))), 5)).toEqual(go(start, 12));
  });

  it.each(Object.entries(SEARCHERS))(
    'has weights of %s to tune in every game, which reach the search',
    (name, searcher) => {
      for (const [, variant] of everyVariant) {
        const [weight] = Object.keys(searcher.weights(variant)).filter((one) => !searcher.fixed.includes(one));
        expect(searcher.weights(withWeights(variant, name, { [weight]: 123 }))[weight]).toBe(123);
      }
      const result = searcher.score(variantNamed('freecell'), 1, { nodes: 20_000 });
      expect(result).toBeGreaterThan(0);
      expect(result).toBeLessThanOrEqual(1);
    },
  );

  it("writes an option's weights under that option", () => {
    const variant = withWeights(variantNamed('spider', { suits: '2' }), 'hint', { hidden: 30 });
    const tuning = retuned(variant, 'hint', { hidden: 30, run: 1 }, { hidden: 30, run: 1.234 });
    expect(tuning).toEqual({ usual: { hidden: 30 }, 'suits=2': { run: 1.2 } });
  });
});
