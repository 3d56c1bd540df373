import { impatiently, transact, type Stored } from './database.ts';
import { savedGame, savedTable, type SavedGame } from './saved-game.ts';

/** Long enough for a slow tablet to read many thousands of attempts. */
export const LONG_READ_MS = 20_000;

/** One game's part of the log, from which its statistics and its calendar are both worked out. */
export interface History {
  readonly attempts: readonly SavedGame[];
  /** The id of the attempt on the table. */
  readonly onTable: string | null;
}

export function readHistory(game: string): Promise<Stored<History>> {
  const read = transact(async (transaction) => ({
    attempts: await transaction.all('attempts', `${game}/`, savedGame),
    onTable: (await transaction.get('tables', game, savedTable))?.current.id ?? null,
  }));
  return impatiently(read, LONG_READ_MS);
}
