import { isOpen } from '../core/rules/facts.ts';
import type { Variant } from '../core/rules/variant.ts';
import type { Expert } from '../expert/expert.ts';
import { loadModel } from '../expert/model.ts';
import { Adviser } from './adviser.ts';
import { expertStrategy } from './expert-strategy.ts';
import { openStrategy } from './open/open-strategy.ts';

/** For callers that cannot wait for `loadAdviser`, and have the experts at hand. */
export function adviserFor(variant: Variant, expertOf: (variant: Variant) => Expert): Adviser {
  return new Adviser(isOpen(variant) ? openStrategy(variant) : expertStrategy(expertOf(variant).model));
}

/** Loads the weights only if Hint needs them. */
export async function loadAdviser(variant: Variant): Promise<Adviser> {
  return new Adviser(isOpen(variant) ? openStrategy(variant) : expertStrategy(await loadModel(variant)));
}
