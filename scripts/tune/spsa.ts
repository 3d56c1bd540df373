// Simultaneous perturbation stochastic approximation: each deal is played twice, with every weight nudged at random
// one way and then the other, and the weights move a little towards the try that did better.

import type { Weights } from '../../src/core/rules/game.ts';
import { jitter } from '../../src/solver/search/jitter.ts';

/** All that a run needs to go on from where it stopped. */
export interface Run {
  readonly pairs: number;
  readonly weights: Weights;
  /** The sum of the scores so far. */
  readonly total: number;
}

/** The natural logarithm of the factor by which a weight is nudged. So no weight changes sign, and 0 stays 0. */
const NUDGE = 0.4;

/** Plays one more pair. A whole point between its two scores moves each named weight by the factor `exp(rate)`. */
export function playPair(
  { pairs, weights, total }: Run,
  names: readonly string[],
  rate: number,
  score: (weights: Weights, pair: number) => number,
): Run {
  const vary = jitter(pairs + 1);
  const signs = names.map(() => (vary() < 0 ? -1 : 1));
  const scaled = (amount: number): Weights => ({
    ...weights,
    ...Object.fromEntries(names.map((name, index) => [name, weights[name] * Math.exp(signs[index] * amount)])),
  });
  const [up, down] = [NUDGE, -NUDGE].map((nudge) => score(scaled(nudge), pairs));
  return { pairs: pairs + 1, weights: scaled((up - down) * rate), total: total + up + down };
}
