import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { FORMAT, isNewer, type Trouble } from './format.ts';

/** What comes out of a store is unknown until it has been checked. */
interface Stores extends DBSchema {
  tables: { key: string; value: unknown };
  attempts: { key: string; value: unknown };
  'set-aside': { key: number; value: unknown };
}

type StoreName = 'tables' | 'attempts';

const STORES = ['tables', 'attempts', 'set-aside'] as const;

/** Some browsers never answer when storage is blocked, and the cards must not wait for ever. */
const PATIENCE_MS = 3000;

export type Stored<T> =
  | { readonly ok: true; readonly value: T; readonly trouble?: Trouble }
  | { readonly ok: false; readonly trouble: Trouble };

/** One transaction over every store, with the checks that each reading needs. */
export class Transaction {
  /** What the player should hear about, although the work went on. */
  trouble?: Trouble;
  private readonly inner: IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

  constructor(inner: Transaction['inner']) {
    this.inner = inner;
  }

  /** Null where there is no entry or it was damaged. An entry from a newer version ends the transaction. */
  async get<T>(store: StoreName, key: string, schema: v.GenericSchema<T>): Promise<T | null> {
    const value = await this.inner.objectStore(store).get(key);
    if (isNewer(value)) throw new DOMException('The entry has a newer format.', 'VersionError');
    return value === undefined ? null : this.check(store, key, value, schema);
  }

  /** Every sound entry whose key starts with the prefix. */
  async all<T>(store: StoreName, prefix: string, schema: v.GenericSchema<T>): Promise<T[]> {
    const entries = this.inner.objectStore(store);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([entries.getAllKeys(range), entries.getAll(range)]);
    return values.flatMap((value, index) => this.check(store, keys[index], value, schema) ?? []);
  }

  put(store: StoreName, key: string, value: unknown): void {
    unawaited(this.inner.objectStore(store).put(value, key));
  }

  /** Moves an entry to where nothing reads it and a backup still carries it. */
  setAside(store: StoreName, key: string, value: unknown): void {
    this.trouble = 'damaged';
    unawaited(this.inner.objectStore('set-aside').add({ store, key, value }));
    unawaited(this.inner.objectStore(store).delete(key));
  }

  allSetAside(): Promise<unknown[]> {
    return this.inner.objectStore('set-aside').getAll();
  }

  private check<T>(store: StoreName, key: string, value: unknown, schema: v.GenericSchema<T>): T | null {
    if (v.is(schema, value)) return value;
    if (isNewer(value)) this.trouble = 'newer';
    else this.setAside(store, key, value);
    return null;
  }
}

/** A failed request aborts its transaction, and that is where the failure is reported. */
function unawaited(request: Promise<unknown>): void {
  request.catch(() => undefined);
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;
const inFlight = new Set<{ abort(): void }>();
/** Set from when the page is left until it is shown again. */
let away: Promise<void> | null = null;
let departures = 0;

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

function abort(transaction: { abort(): void } | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

/**
 * Safari freezes a page that is left, to show it again on Back. A frozen transaction keeps its locks, and would stop
 * every other page of the site from reading or writing. So none outlives the page's visit, and none starts after it.
 */
function leave(): void {
  departures++;
  away ??= new Promise((resolve) => {
    const back = (): void => {
      away = null;
      resolve();
    };
    addEventListener('pageshow', back, { once: true });
  });
  for (const transaction of inFlight) abort(transaction);
  disconnect();
}

if (typeof window !== 'undefined') addEventListener('pagehide', leave);

const TROUBLES: Readonly<Record<string, Trouble | undefined>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  // How WebKit says that the process which holds its databases has gone.
  UnknownError: 'disconnected',
};

type Work<T> = (transaction: Transaction) => Promise<T>;

async function tryOnce<T>(work: Work<T>): Promise<Stored<T>> {
  let inner: Transaction['inner'] | undefined;
  try {
    if (away) await away;
    const database = await connect();
    if (away) return await tryOnce(work);
    inFlight.add((inner = database.transaction(STORES, 'readwrite')));
    const transaction = new Transaction(inner);
    const [, value] = await Promise.all([inner.done, work(transaction)]);
    return { ok: true, value, trouble: transaction.trouble };
  } catch (error) {
    const name = (inner?.error ?? (error as Error | null))?.name ?? '';
    abort(inner);
    // Safari drops connections without saying so; the next transaction starts afresh.
    disconnect();
    return { ok: false, trouble: TROUBLES[name] ?? 'refused' };
  } finally {
    if (inner) inFlight.delete(inner);
  }
}

/**
 * Does all of the work or none of it. The work may run more than once: on a fresh connection if the first was lost,
 * and when the page comes back if it was left meanwhile.
 */
export async function transact<T>(work: Work<T>, mayReconnect = true): Promise<Stored<T>> {
  const departuresBefore = departures;
  const stored = await tryOnce(work);
  if (stored.ok) return stored;
  if (departures > departuresBefore) return transact(work, mayReconnect);
  return mayReconnect && ['disconnected', 'refused'].includes(stored.trouble) ? transact(work, false) : stored;
}

/** Stops waiting for a store that does not answer. The work itself is not cancelled. */
export function impatiently<T>(work: Promise<Stored<T>>, milliseconds = PATIENCE_MS): Promise<Stored<T>> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, { ok: false, trouble: 'refused' });
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
