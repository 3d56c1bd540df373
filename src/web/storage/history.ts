import { impatiently, transact, type Stored, type Transaction } from './database.ts';
import { logOf } from './log.ts';
import { savedGame, savedTable, type SavedGame, type Table } from './saved-game.ts';
import { reconcile } from './store-change.ts';
import { entriesOf, unsavedChanges, type Unsaved } from './unsaved.ts';

/** Long enough for a slow tablet to read many thousands of attempts. */
export const LONG_READ_MS = 20_000;

/** The log and the tables, from which the statistics, the calendar and Today are all worked out. */
export interface History {
  readonly tables: readonly Table[];
  readonly attempts: readonly SavedGame[];
}

/** One game's history or every game's, with the changes that the database has yet to take. */
export async function historyIn(
  transaction: Transaction,
  game?: string,
  unsaved?: readonly Unsaved[],
): Promise<History> {
  const stored = await transaction.all('tables', game ?? '', savedTable);
  const logged = await transaction.all('attempts', game ? `${game}/` : '', savedGame);
  const tables = new Map(stored.map((table) => [table.current.game, table]));
  const changes = (unsaved ?? unsavedChanges(game)).map(({ change }) => change);
  for (const change of changes) {
    const id = change.table.current.game;
    tables.set(id, reconcile(tables.get(id) ?? null, change).table);
  }
  return { tables: [...tables.values()], attempts: logOf([...logged, ...changes.flatMap(entriesOf)]) };
}

export function readHistory(game?: string, patience = LONG_READ_MS): Promise<Stored<History>> {
  return impatiently(
    transact((transaction) => historyIn(transaction, game)),
    patience,
  );
}
