import type { SavedGame } from './saved-game.ts';

/** How much the player would miss a game: their own most, then one that came with moves. One that is over, least. */
function worth(saved: SavedGame): number {
  if (saved.finished || saved.stuck) return 0;
  return saved.played ? 2 : Number(saved.steps !== '');
}

/** Which game can be brought back once `leaving` is off the table. One only looked at gives way to one under way. */
export function toBringBack(leaving: SavedGame, earlier: SavedGame | null): SavedGame {
  return !leaving.played && earlier && worth(earlier) > worth(leaving) ? earlier : leaving;
}
