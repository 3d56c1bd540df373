import { changedOptions, type Variant } from '../../core/rules/variant.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/** Whether the game was played under those rule options. */
export function hasRules({ options }: SavedGame, variant: Variant): boolean {
  const changed = changedOptions(variant);
  return changed.length === Object.keys(options).length && changed.every(([name, value]) => options[name] === value);
}
