import type { Variant } from '../core/rules/variant.ts';
import { snapshot } from '../web/session/snapshot.ts';
import type { SavedGame } from '../web/storage/saved-game.ts';
import { randomPlay } from './positions.ts';

/** That deal as it is saved after some random moves; the same for the same arguments. */
export function savedPlay(variant: Variant, deal: number, length: number, patch: Partial<SavedGame> = {}): SavedGame {
  const saved = snapshot(randomPlay(variant, deal, length), {});
  return { ...saved, id: `deal-${deal}`, midway: false, played: length > 0, changed: deal, ...patch };
}

export function winAt(at: number, patch: Partial<SavedGame['win']> = {}): SavedGame['win'] {
  return { at, seconds: 300, moves: 120, aids: [], ...patch };
}
