import * as v from 'valibot';
import { impatiently, transact } from './database.ts';
import { isUntouched, savedTable } from './saved-game.ts';
import { unsavedChange } from './tables.ts';

/** The ids of the games that have been started and not yet won. */
export async function gamesInProgress(): Promise<string[]> {
  // A damaged table is left for its own page, which can tell the player.
  const stored = await impatiently(transact((transaction) => transaction.all('tables', '', v.unknown())));
  return (stored.ok ? stored.value : [])
    .filter((table) => v.is(savedTable, table))
    .map(({ current }) => unsavedChange(current.game)?.table.current ?? current)
    .filter((current) => !isUntouched(current) && !current.finished)
    .map(({ game }) => game);
}
