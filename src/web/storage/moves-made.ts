import type { SavedGame } from './saved-game.ts';

/** How many steps the player had made. A game left straight after Restart counts as it stood before. */
export function stepsMade({ cursor, restartedFrom }: SavedGame): number {
  return cursor || (restartedFrom ?? 0);
}

/** The moves on the way to where the game was left, without any that were undone. */
export function movesMade(saved: SavedGame): number {
  const steps = saved.steps.match(/\S+/g) ?? [];
  return steps.slice(0, stepsMade(saved)).flatMap((step) => step.split('+')).length;
}
