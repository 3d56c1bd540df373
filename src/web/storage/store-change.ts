import type { Transaction } from './database.ts';
import { FORMAT } from './format.ts';
import { branchOf, logKey, supersedes } from './log.ts';
import { randomId, sameStamp, savedGame, savedTable, type SavedGame, type SavedTable } from './saved-game.ts';
import { isStandIn, joinTables } from './tables.ts';
import { entriesOf, type TableChange } from './unsaved.ts';

export interface Reconciled {
  readonly table: SavedTable;
  /** Set where another tab had written meanwhile: the game that had to make way, if one did. */
  readonly clash?: { readonly pushedOff: SavedGame | null };
}

/** What the store should hold after a change, given that another tab may have written in the meantime. */
export function reconcile(stored: SavedTable | null, { table, seen }: TableChange): Reconciled {
  if (!stored) return { table };
  if (stored.stamp.writer === table.stamp.writer) {
    return { table: stored.stamp.count > table.stamp.count ? stored : table };
  }
  if (sameStamp(stored.stamp, seen)) return { table };
  // Only the clock has run here, or the cards were dealt because the store was slow. What it holds stands.
  if (sameStamp(table.stamp, seen) || isStandIn(table.current)) return { table: stored };
  const isLater = table.current.changed >= stored.current.changed || isStandIn(stored.current);
  const { current, replaced, pushedOff } = isLater ? joinTables(table, stored) : joinTables(stored, table);
  // Neither tab has seen this table, so it bears the stamp of neither.
  return {
    table: { format: FORMAT, stamp: { writer: randomId(), count: 0 }, current, replaced },
    clash: { pushedOff },
  };
}

/** Enters an attempt in the log, once however often it is saved. */
async function enter(transaction: Transaction, copy: SavedGame, clashed: boolean): Promise<void> {
  const logged = await transaction.get('attempts', logKey(copy), savedGame);
  const isNews = !logged || supersedes(copy, logged);
  if (isNews) transaction.put('attempts', logKey(copy), copy);
  const branch = clashed && logged && isNews ? branchOf(logged, copy) : null;
  if (branch) await enter(transaction, branch, false);
}

export async function storeChange(transaction: Transaction, change: TableChange): Promise<Reconciled> {
  const { game } = change.table.current;
  const reconciled = reconcile(await transaction.get('tables', game, savedTable), change);
  const { table, clash } = reconciled;
  transaction.put('tables', game, table);
  for (const entry of entriesOf(change)) await enter(transaction, entry, clash !== undefined);
  if (clash?.pushedOff) await enter(transaction, clash.pushedOff, false);
  return reconciled;
}
