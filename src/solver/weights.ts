import type { Variant } from '../core/variant.ts';
import type { Weights } from '../core/vocabulary.ts';

/** The game's own weights, and the usual ones where it has none. */
export function weightsFor<Usual extends Weights>({ game }: Variant, usual: Usual): Usual {
  return { ...usual, ...game.weights.solver };
}
