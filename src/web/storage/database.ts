import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { FORMAT, isNewer, type Trouble } from './format.ts';

/** What comes out of a store is unknown until it has been checked. */
interface Stores extends DBSchema {
  tables: { key: string; value: unknown };
  attempts: { key: string; value: unknown };
  'set-aside': { key: number; value: unknown };
}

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
  async get<T>(store: Shelf, key: string, schema: v.GenericSchema<T>): Promise<T | null> {
    const value = await this.inner.objectStore(store).get(key);
    if (isNewer(value)) throw new DOMException('The entry has a newer format.', 'VersionError');
    return value === undefined ? null : this.check(store, key, value, schema);
  }

  /** Every sound entry whose key starts with the prefix. */
  async all<T>(store: Shelf, prefix: string, schema: v.GenericSchema<T>): Promise<T[]> {
    const entries = this.inner.objectStore(store);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([entries.getAllKeys(range), entries.getAll(range)]);
    return values.flatMap((value, index) => this.check(store, keys[index], value, schema) ?? []);
  }

  put(store: Shelf, key: string, value: unknown): void {
    unawaited(this.inner.objectStore(store).put(value, key));
  }

  /** Moves an entry to where nothing reads it and a backup still carries it. */
  setAside(store: Shelf, key: string, value: unknown): void {
    this.trouble = 'damaged';
    unawaited(this.inner.objectStore('set-aside').add({ store, key, value }));
    unawaited(this.inner.objectStore(store).delete(key));
  }

  allSetAside(): Promise<unknown[]> {
    return this.inner.objectStore('set-aside').getAll();
  }

  private check<T>(store: Shelf, key: string, value: unknown, schema: v.GenericSchema<T>): T | null {
    if (v.is(schema, value)) return value;
    if (isNewer(value)) this.trouble = 'newer';
    else this.setAside(store, key, value);
    return null;
  }
}

type Shelf = 'tables' | 'attempts';

/** A failed request aborts its transaction, and that is where the failure is reported. */
function unawaited(request: Promise<unknown>): void {
  request.catch(() => undefined);
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function connect(): Promise<IDBPDatabase<Stores>> {
  return (connection ??= openDB<Stores>('demilune', FORMAT, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name, { autoIncrement: name === 'set-aside' });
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

/** Does all of the work or none of it. Transactions run in the order in which they are asked for. */
export async function transact<T>(work: (transaction: Transaction) => T | Promise<T>): Promise<Stored<T>> {
  let inner: Transaction['inner'] | undefined;
  try {
    inner = (await connect()).transaction(STORES, 'readwrite');
    const transaction = new Transaction(inner);
    const [value] = await Promise.all([work(transaction), inner.done]);
    return { ok: true, value, trouble: transaction.trouble };
  } catch (error) {
    const name = (inner?.error ?? (error as Error | null))?.name;
    abandon(inner);
    return {
      ok: false,
      trouble: name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'refused',
    };
  }
}

function abandon(inner: Transaction['inner'] | undefined): void {
  try {
    inner?.abort();
  } catch {
    // It has already ended.
  }
  // Safari drops connections without saying so; the next transaction starts afresh.
  disconnect();
}

/** Stops waiting for a store that does not answer. The work itself is not cancelled. */
export function impatiently<T>(work: Promise<Stored<T>>, milliseconds = PATIENCE_MS): Promise<Stored<T>> {
  const late = new Promise<Stored<T>>((resolve) =>
    setTimeout(resolve, milliseconds, { ok: false, trouble: 'refused' }),
  );
  return Promise.race([work, late]);
}
