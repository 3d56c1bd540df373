import { choiceName, type Variant } from '../core/rules/variant.ts';

type Pair = readonly [number, number];

/** Where medium and hard begin among the variant's deals, as scripts/grades.ts measured it; null if it has not. */
export function measuredLimits(variant: Variant): readonly [Pair, Pair] | null {
  const [medium, hard] = variant.game.generated.grades[choiceName(variant)] ?? [];
  return medium
    ? [
        [medium[0], medium[1]],
        [hard[0], hard[1]],
      ]
    : null;
}
