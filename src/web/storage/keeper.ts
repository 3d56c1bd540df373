import { impatiently, transact, type Stored } from './database.ts';
import { FORMAT, type Trouble } from './format.ts';
import { readLocal, writeLocal } from './local.ts';
import { randomId, sameStamp, savedTable, type SavedGame, type SavedTable, type Stamp } from './saved-game.ts';
import { storeChange, unsavedChange, unsavedKey, type Reconciled, type TableChange } from './tables.ts';

/** Carries the id of a game whose stored table has changed. */
export const CHANNEL = 'demilune';

/** Keeps one game's table for one page, in step with any other tab that shows the same game. */
export class Keeper {
  /** Is offered a table that another tab wrote, and says whether it is now shown. */
  onTable?: (table: SavedTable) => Promise<boolean>;
  /** Is handed the game that this page's play pushed off the table. */
  onClash?: (replaced: SavedGame | null) => void;
  private readonly game: string;
  /** Hears null when storage works again. */
  private readonly onTrouble: (trouble: Trouble | null) => void;
  private readonly channel = new BroadcastChannel(CHANNEL);
  private readonly writer = randomId();
  private count = 0;
  /** The version on this page's table, and the last one known to be stored. */
  private shown: Stamp | null = null;
  private seen: Stamp | null = null;
  private outdated = false;
  private failing = false;

  constructor(game: string, onTrouble: (trouble: Trouble | null) => void) {
    this.game = game;
    this.onTrouble = onTrouble;
    this.channel.onmessage = ({ data }) => data === game && this.refresh();
  }

  /** The table as it was left, with any change that the last page had no time to store. */
  async load(): Promise<SavedTable | null> {
    const unsaved = unsavedChange(this.game);
    if (unsaved) void this.store(unsaved);
    const read = this.heed(await impatiently(this.read()));
    const stillUnsaved = unsavedChange(this.game);
    const stored = read.ok ? read.value : null;
    const table = stillUnsaved?.table ?? stored;
    this.shown = table?.stamp ?? null;
    this.seen = stillUnsaved ? stillUnsaved.seen : this.shown;
    return table;
  }

  /** With `clockOnly`, the change gives way to anything that another tab has done. */
  save(current: SavedGame, replaced: SavedGame | null, clockOnly = false): void {
    if (this.outdated) return;
    if (!clockOnly || !this.shown) this.shown = { writer: this.writer, count: ++this.count };
    const change: TableChange = { table: { format: FORMAT, stamp: this.shown, current, replaced }, seen: this.seen };
    writeLocal(unsavedKey(this.game), JSON.stringify(change));
    void impatiently(this.store(change), 10_000).then((stored) => this.heed(stored));
  }

  /** Looks for another tab's play. Unsaved play on this page comes first, and is reconciled when it is stored. */
  async refresh(): Promise<void> {
    const read = await this.read();
    if (!read.ok || !read.value || !sameStamp(this.shown, this.seen)) return;
    const { count } = this;
    if (!(await this.onTable?.(read.value))) return;
    this.seen = read.value.stamp;
    if (count === this.count) this.shown = this.seen;
  }

  /** For an entry that has the right shape but holds a game that cannot be played through. */
  setAside(entry: SavedTable | SavedGame): void {
    void transact((transaction) => transaction.setAside('tables', this.game, entry));
    this.onTrouble('damaged');
  }

  private read(): Promise<Stored<SavedTable | null>> {
    return transact((transaction) => transaction.get('tables', this.game, savedTable));
  }

  private async store(change: TableChange): Promise<Stored<Reconciled>> {
    const stored = await transact((transaction) => storeChange(transaction, change));
    if (!stored.ok) return stored;
    const { table, clashed } = stored.value;
    const key = unsavedKey(this.game);
    if (readLocal(key) === JSON.stringify(change)) writeLocal(key, null);
    if (this.failing) this.onTrouble(null);
    if (clashed) this.onTrouble(this.failing && !change.seen ? 'late' : 'two-tabs');
    this.failing = false;
    if (sameStamp(table.stamp, change.table.stamp)) this.seen = table.stamp;
    if (clashed) this.onClash?.(table.replaced);
    if (stored.trouble) this.onTrouble(stored.trouble);
    this.channel.postMessage(this.game);
    return stored;
  }

  /** Tells the player when storage starts to fail, and not again at every move. */
  private heed<T>(stored: Stored<T>): Stored<T> {
    if (stored.trouble && !this.failing) this.onTrouble(stored.trouble);
    this.failing = !stored.ok;
    this.outdated ||= stored.trouble === 'newer';
    return stored;
  }
}
