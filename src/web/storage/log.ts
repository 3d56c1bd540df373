// The log holds one copy of every attempt that has a move of the player's.

import type { SavedGame } from './saved-game.ts';

export function logKey({ game, id }: SavedGame): string {
  return `${game}/${id}`;
}

/** Whether the log should take this copy of an attempt in place of the one it holds. Its first win is final. */
export function supersedes(copy: SavedGame, logged: SavedGame): boolean {
  if (logged.win || copy.win) return (copy.win?.at ?? Infinity) < (logged.win?.at ?? Infinity);
  return copy.changed === logged.changed ? copy.milliseconds > logged.milliseconds : copy.changed > logged.changed;
}

/** The log that these copies make: the best of each attempt, and the first given where two are as good. */
export function logOf(copies: readonly (SavedGame | null)[]): SavedGame[] {
  const log = new Map<string, SavedGame>();
  for (const copy of copies) {
    if (!copy?.played) continue;
    const logged = log.get(logKey(copy));
    if (!logged || supersedes(copy, logged)) log.set(logKey(copy), copy);
  }
  return [...log.values()];
}
