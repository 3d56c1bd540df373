import { variantName, variantsOf, type Variant } from '../core/rules/variant.ts';
import { games } from '../games/index.ts';
import { TRAINED } from './weights/index.ts';

/** How many things are so of one set of rules and not of the other. */
function distance(one: Variant, other: Variant): number {
  const lacks = (from: Variant, to: Variant): number =>
    [...from.traits].filter((trait) => !to.traits.has(trait)).length;
  return lacks(one, other) + lacks(other, one) + Number(one.game !== other.game) / 2;
}

/** The name of the weights that serve these rules: their own, or else those of the most similar rules that have some. */
export function nearestTrained(variant: Variant): string {
  const trained = games.flatMap(variantsOf).filter((other) => variantName(other) in TRAINED);
  if (trained.includes(variant)) return variantName(variant);
  return variantName(
    trained.reduce((best, other) => (distance(variant, other) < distance(variant, best) ? other : best)),
  );
}
