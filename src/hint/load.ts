import { isOpen } from '../core/rules/facts.ts';
import type { Variant } from '../core/rules/variant.ts';
import { Adviser } from './adviser.ts';

/** Fetches the strategy of these rules, and nothing that only the other one needs. */
export async function loadAdviser(variant: Variant): Promise<Adviser> {
  if (isOpen(variant)) return new Adviser((await import('./open/open-strategy.ts')).openStrategy(variant));
  const [{ expertStrategy }, { loadModel }] = await Promise.all([
    import('./expert-strategy.ts'),
    import('../expert/model.ts'),
  ]);
  return new Adviser(expertStrategy(await loadModel(variant)));
}
