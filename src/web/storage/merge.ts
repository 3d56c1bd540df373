import type { Backup, Table } from './backup-file.ts';
import { isUntouched, samePlay, supersedes, toBringBack, type SavedGame } from './saved-game.ts';
import { DEFAULT_SETTINGS, type Settings } from './setting-values.ts';
import { logKey } from './tables.ts';

export type Games = Pick<Backup, 'tables' | 'attempts'>;

/** The tables and attempts to write so that `here` gains what `incoming` has. Merging again finds none. */
export function newsIn(incoming: Games, here: Games): Games {
  const log = new Map(here.attempts.map((attempt) => [logKey(attempt), attempt]));
  const isNews = (attempt: SavedGame): boolean => {
    const logged = log.get(logKey(attempt));
    return !logged || supersedes(attempt, logged);
  };

  const tables = [...new Map(incoming.tables.map((table) => [table.current.game, table])).values()];
  const changedTables = tables.flatMap((table) => {
    const local = here.tables.find(({ current }) => current.game === table.current.game);
    if (!local) return table;
    return (isNews(table.current) && seat(table.current, local)) || [];
  });

  const changedAttempts = new Map<string, SavedGame>();
  for (const attempt of [...incoming.attempts, ...tables.map(({ current }) => current)]) {
    if (!attempt.played || !isNews(attempt)) continue;
    log.set(logKey(attempt), attempt);
    changedAttempts.set(logKey(attempt), attempt);
  }
  return { tables: changedTables, attempts: [...changedAttempts.values()] };
}

/** Of two games in progress, the one played last has the table and the other can be brought back. */
function seat(arriving: SavedGame, { current, replaced }: Table): Table | null {
  const isSeated = samePlay(arriving, current) || (replaced !== null && samePlay(arriving, replaced));
  if (isSeated || isUntouched(arriving)) return null;
  const isLater = arriving.changed > current.changed;
  const takeOver = { current: arriving, replaced: toBringBack(current, replaced) };
  if (arriving.id === current.id) return isLater ? takeOver : null;
  if (arriving.finished) return null;
  return isLater || isUntouched(current) || current.finished ? takeOver : { current, replaced: arriving };
}

/** What was chosen on the other device wins; what was left at its default there stays as it is here. */
export function mergeSettings(incoming: Partial<Settings>, here: Settings): Settings {
  const chosen = Object.entries(incoming).filter(
    ([name, value]) => name in DEFAULT_SETTINGS && value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  return {
    ...here,
    ...Object.fromEntries(chosen),
    options: { ...here.options, ...incoming.options },
    introduced: [...new Set([...here.introduced, ...(incoming.introduced ?? [])])],
  };
}
