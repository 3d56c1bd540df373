// Makes one history of two that were played apart, in two tabs or on two devices.

import { toBringBack } from './bring-back.ts';
import { supersedes } from './log.ts';
import { isStandIn, isUnfinished, patched, type SavedGame, type Table } from './saved-game.ts';

/**
 * Two tabs or devices may play one attempt in different ways. The copy that gives way then becomes a game of its own,
 * so that its moves can still be resumed. Null where the kept copy has all of them, or either has been won.
 */
export function branchOf(other: SavedGame, kept: SavedGame): SavedGame | null {
  if (!other.played || other.removed || other.win || kept.win) return null;
  if (`${kept.steps} `.startsWith(`${other.steps} `)) return null;
  return { ...other, id: `${other.id}~${other.changed.toString(36)}`, displacedBy: 'elsewhere' };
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
