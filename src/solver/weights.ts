import { tunedWeights, type Variant } from '../core/rules/variant.ts';
import type { Weights } from '../core/rules/game.ts';

/** The game's own weights, and the usual ones where it has none. */
export function weightsFor<Usual extends Weights>(variant: Variant, usual: Usual): Usual {
  return { ...usual, ...tunedWeights(variant, 'solver') };
}

/** Each weight times a random factor, whose natural logarithm is at most `variety` either way. */
export function varied<Usual extends Weights>(usual: Usual, vary: () => number, variety: number): Usual {
  const entries = Object.entries(usual).map(([name, value]) => [name, value * Math.exp(vary() * variety)]);
  return Object.fromEntries(entries) as Usual;
}
