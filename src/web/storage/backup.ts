import { games } from '../../games/index.ts';
import { formatBackup, type Backup } from './backup-file.ts';
import { impatiently, transact, type Stored, type Transaction } from './database.ts';
import { FORMAT } from './format.ts';
import { LONG_READ_MS } from './history.ts';
import { CHANNEL } from './keeper.ts';
import { mergeSettings, newsIn, type Games } from './merge.ts';
import { BACKUP_WRITER, savedGame, savedTable } from './saved-game.ts';
import { changeSettings, settings } from './settings.ts';
import { logKey, unsavedChange } from './tables.ts';

/** What a backup added to this device. */
export interface Gained {
  readonly games: number;
  readonly tables: number;
  readonly settings: boolean;
}

async function readGames(transaction: Transaction): Promise<Games> {
  return {
    tables: await transaction.all('tables', '', savedTable),
    attempts: await transaction.all('attempts', '', savedGame),
  };
}

/** The text of a backup file. */
export function exportBackup(): Promise<Stored<string>> {
  const exported = transact(async (transaction) => {
    const { tables, attempts } = await readGames(transaction);
    // With the store full, the latest moves are only here, and that is when a backup matters most.
    const latest = games.flatMap(
      ({ id }) => unsavedChange(id)?.table ?? tables.find(({ current }) => current.game === id) ?? [],
    );
    return formatBackup({ settings: settings.peek(), tables: latest, attempts }, await transaction.allSetAside());
  });
  return impatiently(exported, LONG_READ_MS);
}

/** Adds a backup to what is here: all of it or, if the store refuses, none. */
export async function importBackup(backup: Backup): Promise<Stored<Gained>> {
  const stamp = { writer: BACKUP_WRITER, count: Date.now() };
  // A store that does not answer is found out here, as a long import must not be hurried.
  const answering = await impatiently(
    transact(() => null),
    LONG_READ_MS,
  );
  if (!answering.ok) return answering;
  const stored = await transact(async (transaction) => {
    const news = newsIn(backup, await readGames(transaction));
    if (transaction.trouble === 'newer') return null;
    for (const attempt of news.attempts) transaction.put('attempts', logKey(attempt), attempt);
    for (const table of news.tables) transaction.put('tables', table.current.game, { format: FORMAT, stamp, ...table });
    return news;
  });
  if (!stored.ok) return stored;
  if (!stored.value) return { ok: false, trouble: 'newer' };

  const { tables, attempts } = stored.value;
  const channel = new BroadcastChannel(CHANNEL);
  for (const { current } of tables) channel.postMessage(current.game);
  channel.close();

  const merged = mergeSettings(backup.settings, settings.peek());
  const newSettings = JSON.stringify(merged) !== JSON.stringify(settings.peek());
  if (newSettings) changeSettings(merged);
  return { ...stored, value: { games: attempts.length, tables: tables.length, settings: newSettings } };
}
