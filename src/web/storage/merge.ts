import type { History } from './history.ts';
import { branchOf, joinTables, type Joined } from './join.ts';
import { logKey, supersedes } from './log.ts';
import { isUnfinished, type SavedGame, type Table } from './saved-game.ts';
import { DEFAULT_SETTINGS, type Settings } from './setting-values.ts';

/** The tables and attempts to write so that `here` gains what `incoming` has. Merging again finds none. */
export function newsIn(incoming: History, here: History): History {
  const before = new Map(here.attempts.map((attempt) => [logKey(attempt), attempt]));
  const log = new Map(before);

  function enter(copy: SavedGame | null): void {
    if (!copy?.played) return;
    const logged = log.get(logKey(copy));
    if (logged && !supersedes(copy, logged)) return;
    log.set(logKey(copy), copy);
    if (logged) enter(branchOf(logged, copy));
  }

  /** A table's copy of a game must not be older than the log's, or the next move would write over newer ones. */
  function latest(saved: SavedGame): SavedGame {
    const logged = log.get(logKey(saved));
    return logged && supersedes(logged, saved) ? logged : saved;
  }

  function upToDate({ current, replaced }: Table): Table {
    const kept = replaced && latest(replaced);
    return { current: latest(current), replaced: kept?.removed ? null : kept };
  }

  for (const attempt of incoming.attempts) enter(attempt);
  for (const { current, replaced } of incoming.tables) [replaced, current].forEach(enter);

  const [local, arriving] = [here, incoming].map(
    ({ tables }) => new Map(tables.map((table) => [table.current.game, table])),
  );
  const playedHere = new Set(here.attempts.map(({ game }) => game));
  const tables = [...new Set([...local.keys(), ...arriving.keys()])].flatMap((game) => {
    const [mine, theirs] = [local.get(game), arriving.get(game)];
    let table = playedHere.has(game) ? (mine ?? theirs) : (theirs ?? mine);
    if (!table) return [];
    table = upToDate(table);
    if (mine && theirs && playedHere.has(game) && isNewsTo(before, theirs.current)) {
      const joined = seat(upToDate(theirs), table);
      enter(joined.pushedOff);
      table = { current: joined.current, replaced: joined.replaced };
    }
    return mine && sameTable(table, mine) ? [] : table;
  });
  return { tables, attempts: [...log.values()].filter((attempt) => attempt !== before.get(logKey(attempt))) };
}

/** Whether it is a game in progress with play that this device has not seen. */
function isNewsTo(log: ReadonlyMap<string, SavedGame>, arriving: SavedGame): boolean {
  const logged = log.get(logKey(arriving));
  return isUnfinished(arriving) && (!logged || supersedes(arriving, logged));
}

/** Of two games in progress, the one played last has the table and the other can be brought back. */
function seat(theirs: Table, mine: Table): Joined {
  const takesOver = theirs.current.changed > mine.current.changed || !isUnfinished(mine.current);
  return takesOver ? joinTables(theirs, mine) : joinTables(mine, theirs);
}

function sameTable(a: Table, b: Table): boolean {
  const version = (saved: SavedGame | null): string => (saved ? `${saved.id} ${saved.changed}` : '');
  return version(a.current) === version(b.current) && version(a.replaced) === version(b.replaced);
}

/** What was chosen on the other device wins; what was left at its default there stays as it is here. */
export function mergeSettings(incoming: Partial<Settings>, here: Settings): Settings {
  const merged = Object.entries(incoming).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
    if (!(name in DEFAULT_SETTINGS)) return [];
    const own: unknown = here[name as keyof Settings];
    if (Array.isArray(value) && Array.isArray(own)) return [[name, [...new Set<unknown>([own, value].flat())]]];
    if (typeof value === 'object' && typeof own === 'object') return [[name, { ...own, ...value }]];
    return value === DEFAULT_SETTINGS[name as keyof Settings] ? [] : [[name, value]];
  });
  return { ...here, ...Object.fromEntries(merged) };
}
