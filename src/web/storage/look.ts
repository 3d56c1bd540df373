import { readLocal } from './local.ts';
import type { Settings } from './setting-values.ts';

// This runs before the first paint, so it needs no library.

export const SETTINGS_KEY = 'demilune.settings';

export function wearLook({ theme = 'felt', fourColours, back = 'moon', faces = 'large' }: Partial<Settings>): void {
  const { dataset } = document.documentElement;
  dataset.theme = theme;
  dataset.back = back;
  dataset.faces = faces;
  dataset.deck = fourColours ? 'four' : 'two';
}

/** Dresses the page once, from what is stored. A theme that the styles do not know looks like the usual one. */
export function wearSavedLook(): void {
  try {
    wearLook(JSON.parse(readLocal(SETTINGS_KEY) ?? '{}') as Partial<Settings>);
  } catch {
    wearLook({});
  }
}
