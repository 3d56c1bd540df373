import { describe, expect, it } from 'vitest';
import { variantNamed } from '../testing/positions.ts';
import { randomVariant } from '../testing/random-rules.ts';
import { loadModel } from './model.ts';
import { nearestTrained } from './nearest.ts';
import { ROWS } from './value/patterns.ts';
import { Network, WIDTH, logistic, logit } from './value/network.ts';
import { decodeWeights, encodeWeights } from './value/weights-text.ts';
import { TRAINED } from './weights/index.ts';

describe('the shipped weights', () => {
  it.each(Object.keys(TRAINED))('of %s fit the features, and 300 kB', async (name) => {
    const { weights } = (await TRAINED[name]()).trained;
    expect(weights.length).toBeLessThan(300_000);
    expect(decodeWeights(weights).some((weight) => weight !== 0)).toBe(true);
  });

  it('are borrowed from the most similar rules by those that have none', async () => {
    expect(nearestTrained(variantNamed('spider', { suits: '2' }))).toBe('spider suits=2');
    expect(nearestTrained(variantNamed('bakers-game'))).toBe('freecell');
    expect((await loadModel(variantNamed('carousel'))).borrowed).toBe(false);
    expect((await loadModel(randomVariant(1))).borrowed).toBe(true);
  });
});

describe('the network', () => {
  const weights = new Float32Array(ROWS * WIDTH);
  weights[2] = 0.5;
  weights.set([1, -2, -3], 5 * WIDTH);
  weights.set([-1.5, 0.25, 1], 9 * WIDTH);

  it('adds up rows, with negative sums too', () => {
    const { win, progress } = new Network(weights).valueOf(Uint16Array.of(5, 9), 2);
    expect(win).toBeCloseTo(1 / (1 + Math.exp(-(-0.5 + 0.5 * 2))), 3);
    expect(progress).toBeCloseTo(1 / (1 + Math.exp(1.75)), 3);
    expect(logistic(logit(0.03))).toBeCloseTo(0.03, 9);
  });

  it('survives being written as text, which is refused for other features', () => {
    expect(decodeWeights(encodeWeights(weights)).every((weight, at) => weight === weights[at])).toBe(true);
    expect(() => decodeWeights('AAAA')).toThrow('other features');
  });
});
