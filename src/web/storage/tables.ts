import * as v from 'valibot';
import type { Transaction } from './database.ts';
import { parseJson } from './format.ts';
import { readLocal } from './local.ts';
import {
  isUntouched,
  samePlay,
  sameStamp,
  savedGame,
  savedTable,
  stamp,
  supersedes,
  toBringBack,
  type SavedGame,
  type SavedTable,
} from './saved-game.ts';

const tableChange = v.object({ table: savedTable, seen: v.nullable(stamp) });

/** A table to store, and the last stored version that its writer knew of. */
export type TableChange = v.InferOutput<typeof tableChange>;

export interface Reconciled {
  readonly table: SavedTable;
  /** Whether another tab's play had to make way. */
  readonly clashed: boolean;
}

/** Where a change waits until the database has it. A page may be unloaded before a transaction ends. */
export function unsavedKey(game: string): string {
  return `demilune.unsaved-1.${game}`;
}

export function unsavedChange(game: string): TableChange | null {
  const change = parseJson(readLocal(unsavedKey(game)) ?? '');
  return v.is(tableChange, change) ? change : null;
}

/** What the store should hold after a change, given that another tab may have written in the meantime. */
export function reconcile(stored: SavedTable | null, { table, seen }: TableChange): Reconciled {
  if (!stored) return { table, clashed: false };
  if (stored.stamp.writer === table.stamp.writer) {
    return { table: stored.stamp.count > table.stamp.count ? stored : table, clashed: false };
  }
  if (sameStamp(stored.stamp, seen)) return { table, clashed: false };
  // Only the clock has run here, so the other tab's play stands.
  if (sameStamp(table.stamp, seen)) return { table: stored, clashed: false };
  if (samePlay(stored.current, table.current)) return { table, clashed: false };
  const replaced = toBringBack(stored.current, table.replaced ?? stored.replaced);
  return { table: { ...table, replaced }, clashed: !isUntouched(stored.current) };
}

export function logKey({ game, id }: SavedGame): string {
  return `${game}/${id}`;
}

/** Enters an attempt in the log, once however often it is saved. */
async function log(transaction: Transaction, attempt: SavedGame | null): Promise<void> {
  if (!attempt?.played) return;
  const logged = await transaction.get('attempts', logKey(attempt), savedGame);
  if (!logged || supersedes(attempt, logged)) transaction.put('attempts', logKey(attempt), attempt);
}

export async function storeChange(transaction: Transaction, change: TableChange): Promise<Reconciled> {
  const { current, replaced } = change.table;
  const reconciled = reconcile(await transaction.get('tables', current.game, savedTable), change);
  transaction.put('tables', current.game, reconciled.table);
  await log(transaction, replaced);
  await log(transaction, current);
  return reconciled;
}
