/** The version of the database and of each stored entry. docs/storage.md says when to raise it, and how. */
export const FORMAT = 1;

/** Why something could not be read or kept. */
export type Trouble =
  'refused' | 'disconnected' | 'full' | 'newer' | 'damaged' | 'damaged-settings' | 'two-tabs' | 'late';

export const TROUBLE_TEXT: Readonly<Record<Trouble, string>> = {
  refused: 'This browser is blocking storage, so your games may not be saved. You can still play.',
  disconnected: 'The browser has lost touch with its storage. Your games are kept. Reload the page to mend it.',
  full: 'Storage on this device is full, so your game may not be saved. Nothing was deleted, and you can still play.',
  newer:
    'Your saved data comes from a newer version of Demilune and was left untouched. You can play, but changes are not saved. Reload the page to update.',
  damaged: 'A saved game was damaged and has been set aside. Nothing was deleted, and your other games are safe.',
  'damaged-settings': 'Your saved settings were damaged and have been set aside. The usual ones apply.',
  late: 'Your saved game was slow to load, so another was dealt. The saved one can be brought back.',
  'two-tabs': 'This game was also being played in another tab. The game from that tab can be brought back.',
};

export const NOT_LOADED = 'Part of Demilune could not be loaded. Check your connection, then reload the page.';

export function isNewer(value: unknown, than = FORMAT): boolean {
  const format = (value as { format?: unknown } | null | undefined)?.format;
  return typeof format === 'number' && format > than;
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
