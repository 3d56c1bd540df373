import type { Variant } from '../core/variant.ts';
import type { Weights } from '../core/vocabulary.ts';

/** The game's own weights, and the usual ones where it has none. */
export function weightsFor<Usual extends Weights>({ game }: Variant, usual: Usual): Usual {
  return { ...usual, ...game.weights.solver };
}

/** Each weight times a random factor, whose natural logarithm is at most `variety` either way. */
export function varied<Usual extends Weights>(usual: Usual, vary: () => number, variety: number): Usual {
  const entries = Object.entries(usual).map(([name, value]) => [name, value * Math.exp(vary() * variety)]);
  return Object.fromEntries(entries) as Usual;
}
