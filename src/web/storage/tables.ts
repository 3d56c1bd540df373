// Which game has the table, and which one Bring back returns to.

import { branchOf, supersedes } from './log.ts';
import { patched, isUnfinished, type SavedGame, type Table } from './saved-game.ts';

/** How much the player would miss a game: their own most, then one that came with moves. One that is over, least. */
function worth(saved: SavedGame): number {
  if (saved.finished || saved.stuck) return 0;
  return saved.played ? 2 : Number(saved.steps !== '');
}

/** Which game can be brought back once `leaving` is off the table. One only looked at gives way to one under way. */
export function toBringBack(leaving: SavedGame, earlier: SavedGame | null): SavedGame {
  return !leaving.played && earlier && worth(earlier) > worth(leaving) ? earlier : leaving;
}

export function isStandIn({ origin, played }: SavedGame): boolean {
  return !played && origin.standIn === true;
}

export interface Joined extends Table {
  /** The game that had the other table, if it has moves that the winning table lacks. */
  readonly pushedOff: SavedGame | null;
}

/** Makes one table of two that were played apart. The player did not leave the game that gives way, so it is no loss. */
export function joinTables(winner: Table, { current: other, replaced: otherReplaced }: Table): Joined {
  const { current } = winner;
  const twin = [current, winner.replaced].find((saved) => saved?.id === other.id);
  let leaving: SavedGame | null = other;
  if (twin && (twin === current || !supersedes(other, twin))) leaving = branchOf(other, twin);
  else if (isUnfinished(other)) leaving = patched(other, { displacedBy: 'elsewhere' });
  else if (isStandIn(other)) leaving = null;
  const earlier = winner.replaced ?? (otherReplaced?.id === current.id ? null : otherReplaced);
  return {
    current,
    replaced: leaving ? toBringBack(leaving, earlier) : earlier,
    pushedOff: leaving?.played ? leaving : null,
  };
}
