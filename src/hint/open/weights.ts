import type { Weights } from '../../core/rules/game.ts';
import { hasBuilding } from '../../core/rules/facts.ts';
import { tunedWeights, type Variant } from '../../core/rules/variant.ts';
import { heuristicWeights } from '../../expert/heuristics/family.ts';

/** How much searching is done. These are set by the time that a hint may take, and are not tuned. */
export const SEARCH_SIZES = {
  /** How many lines the search keeps at each move, and how many once no rotation is left. */
  width: 6,
  lastWidth: 16,
  /** The search ends after this many steps, or this many moves that bring nothing better. */
  steps: 3000,
  patience: 5,
  /** How many moves of a plan are made before progress calls for a new one. */
  stride: 1,
  /** How many of the best lines are followed through a rotation. */
  shortlist: 16,
  /** How many moves past the next rotation the search looks. */
  glance: 4,
};

const LINE_WEIGHTS = {
  /** Against each move. */
  move: 0.3,
};

export type SearchWeights = Readonly<typeof SEARCH_SIZES & typeof LINE_WEIGHTS>;

/** What suits most games of a kind, where a game has no weight of its own. */
function untunedWeights(variant: Variant): Weights {
  if (variant.rules.rotations > 0) return {};
  if (hasBuilding(variant)) return { lastWidth: 32, steps: 7500, patience: 12, stride: 12 };
  return { width: 24, lastWidth: 96, steps: 12_000, patience: 8, stride: 4, move: 0 };
}

/** Every weight in force, the heuristic's too: the game's own, and the defaults where it has none. */
export function weightsFor(variant: Variant): SearchWeights & Weights {
  const defaults = { ...SEARCH_SIZES, ...LINE_WEIGHTS, ...untunedWeights(variant), ...heuristicWeights(variant) };
  return { ...defaults, ...tunedWeights(variant, 'hint') };
}
