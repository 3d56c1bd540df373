import { writtenOptions, type Variant } from '../core/variant.ts';
import table from './grades.json' with { type: 'json' };

type Pair = readonly [number, number];

const limits: Readonly<Record<string, readonly (readonly number[])[] | undefined>> = table;

/** `spider suits=2`: the game's id and the options that differ from the default. */
export function variantName(variant: Variant): string {
  return [variant.game.id, ...writtenOptions(variant)].join(' ');
}

/** Where medium and hard begin among the variant's deals, as scripts/grades.ts measured it; null if it has not. */
export function measuredLimits(variant: Variant): readonly [Pair, Pair] | null {
  const [medium, hard] = limits[variantName(variant)] ?? [];
  return medium
    ? [
        [medium[0], medium[1]],
        [hard[0], hard[1]],
      ]
    : null;
}
