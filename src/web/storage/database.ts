// Safari freezes a page that is left, to show it again on Back. A transaction frozen with it keeps its locks, and stops
// every other page of the site from reading or writing. So a transaction here is one of two kinds:
//
// - A read asks for everything at once and commits, so it ends whatever becomes of the page.
// - A write runs only between `load` and `pagehide`, and is aborted there. A page left sooner gets no `pagehide`.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { FORMAT, type Trouble } from './format.ts';

/** What comes out of a store is unknown until it has been checked. */
interface Stores extends DBSchema {
  tables: { key: string; value: unknown };
  attempts: { key: string; value: unknown };
  'set-aside': { key: number; value: unknown };
}

const STORES = ['tables', 'attempts', 'set-aside'] as const;

export type StoreName = (typeof STORES)[number];
export type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

export type Stored<T> =
  | { readonly ok: true; readonly value: T; readonly trouble?: Trouble }
  | { readonly ok: false; readonly trouble: Trouble };

/** Some browsers never answer when storage is blocked, and the cards must not wait for ever. */
const PATIENCE_MS = 3000;

const TROUBLES: Readonly<Record<string, Trouble | undefined>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  // How WebKit says that the process which holds its databases has gone.
  UnknownError: 'disconnected',
};

let connection: Promise<IDBPDatabase<Stores>> | undefined;
const inFlight = new Set<{ abort(): void }>();
/** Settles at the next `pageshow`. Null while the page is loaded and has not been left. */
let absence: Promise<void> | null = null;
let departures = 0;

/** A failed request aborts its transaction, and that is where the failure is reported. */
export function unawaited(request: Promise<unknown>): void {
  request.catch(() => undefined);
}

function connect(): Promise<IDBPDatabase<Stores>> {
  return (connection ??= openDB<Stores>('demilune', FORMAT, {
    upgrade(database, _from, _to, transaction) {
      for (const name of STORES) database.createObjectStore(name, { autoIncrement: name === 'set-aside' });
      inFlight.add(transaction);
      unawaited(transaction.done.finally(() => inFlight.delete(transaction)));
    },
    // Stand back for a newer version in another tab.
    blocking: disconnect,
    terminated: disconnect,
  }));
}

function disconnect(): void {
  if (connection) unawaited(connection.then((database) => database.close()));
  connection = undefined;
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

function waitForPageShow(): void {
  absence ??= new Promise((resolve) => {
    const shown = (): void => {
      absence = null;
      resolve();
    };
    addEventListener('pageshow', shown, { once: true });
  });
}

if (typeof window !== 'undefined') {
  if (document.readyState !== 'complete') waitForPageShow();
  addEventListener('pagehide', () => {
    departures++;
    waitForPageShow();
    inFlight.forEach(abort);
    disconnect();
  });
}

/** Settles once a write may begin. */
export async function pagePresent(): Promise<void> {
  while (absence) await absence;
}

/** The work runs again if the page was left meanwhile, and once on a fresh connection if the store refused it. */
async function withRetries<T>(work: () => Promise<T>, mayReconnect = true): Promise<Stored<T>> {
  const departuresBefore = departures;
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    // Safari drops connections without saying so.
    disconnect();
    const trouble = TROUBLES[(error as Error | null)?.name ?? ''] ?? 'refused';
    if (departures > departuresBefore) return pagePresent().then(() => withRetries(work, mayReconnect));
    const mayPass = trouble === 'disconnected' || trouble === 'refused';
    return mayReconnect && mayPass ? withRetries(work, false) : { ok: false, trouble };
  }
}

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** For each store named, its entries: all of them, or those whose keys start with the prefix. */
export function readEntries(...wanted: (readonly [StoreName, prefix?: string])[]): Promise<Stored<unknown[][]>> {
  return withRetries(async () => {
    if (departures > 0) await pagePresent();
    const reading = (await connect()).transaction(STORES);
    const entries = wanted.map(([name, prefix]) => reading.objectStore(name).getAll(prefix ? keysFrom(prefix) : null));
    unawaited(reading.done);
    reading.commit();
    return Promise.all(entries);
  });
}

/** Does all of the work or none of it. The work may run more than once. */
export function writeEntries<T>(work: (writing: Writing) => Promise<T>): Promise<Stored<T>> {
  return withRetries(async () => {
    await pagePresent();
    const database = await connect();
    if (absence) throw new Error('The page has been left.');
    const writing = database.transaction(STORES, 'readwrite');
    inFlight.add(writing);
    try {
      return (await Promise.all([writing.done, work(writing)]))[1];
    } catch (error) {
      abort(writing);
      throw writing.error ?? error;
    } finally {
      inFlight.delete(writing);
    }
  });
}

/** Stops waiting for a store that does not answer. The work itself is not cancelled. */
export function impatiently<T>(work: Promise<Stored<T>>, milliseconds = PATIENCE_MS): Promise<Stored<T>> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, { ok: false, trouble: 'refused' });
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
