import { batch, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Attempt, Played, Step } from '../../core/play/attempt.ts';
import type { Game } from '../../core/rules/game.ts';
import { NOT_LOADED } from '../storage/format.ts';
import type { Keeper } from '../storage/keeper.ts';
import { BACKUP_WRITER, isUntouched, samePlay, toBringBack } from '../storage/saved-game.ts';
import type { SavedGame, SavedTable } from '../storage/saved-game.ts';
import { nextVariant } from '../storage/settings.ts';
import { Clock } from './clock.ts';
import { dailyAttempt, shuffledAttempt } from './deals.ts';
import type { Notices } from './notices.ts';
import type { Aid, Happening, Origin, Scene, Session, Win } from './session.ts';
import { playOf, restore, snapshot } from './snapshot.ts';
import { today } from './today.ts';

/** The game that a page opens on. */
export interface Opening {
  readonly attempt: Attempt;
  readonly current: SavedGame;
  readonly replaced: SavedGame | null;
  readonly kind: 'dealt' | 'resumed';
}

export class LiveSession implements Session {
  readonly game: Game;
  readonly scene: Signal<Scene>;
  readonly seconds: ReadonlySignal<number>;
  readonly aids = signal<readonly Aid[]>([]);
  readonly win = signal<Win | null>(null);
  readonly canBringBack = signal(false);
  readonly notice: ReadonlySignal<string | null>;
  private readonly notices: Notices;
  private readonly keeper: Keeper;
  private readonly clock = new Clock();
  private attempt: Attempt;
  private current: SavedGame;
  private replaced: SavedGame | null;
  /** Counts what has been asked of the table, so that a slow answer never lands on top of later play. */
  private turn = 0;

  constructor(keeper: Keeper, notices: Notices, { attempt, current, replaced, kind }: Opening) {
    this.game = attempt.variant.game;
    this.keeper = keeper;
    this.notices = notices;
    this.notice = notices.text;
    this.attempt = attempt;
    this.current = current;
    this.replaced = replaced;
    this.seconds = this.clock.seconds;
    this.scene = signal(this.sceneAfter({ kind }));
    this.show();
    keeper.onTable = (table) => this.adopt(table);
    keeper.onClash = (pushedOff) => {
      this.current = this.timed();
      this.replaced = pushedOff;
      this.commit();
    };
    if (kind === 'dealt') this.commit();
  }

  dismissNotice(): void {
    this.notices.dismiss();
  }

  play(step: Step): Played {
    const played = this.attempt.play(step);
    if (played.ok) this.moved({ kind: 'played', step, changes: played.changes });
    return played;
  }

  undo(): boolean {
    const { attempt } = this;
    if (!attempt.undo()) return false;
    this.moved({ kind: 'undone', step: attempt.steps[attempt.cursor] });
    return true;
  }

  redo(): boolean {
    const { attempt } = this;
    const changes = attempt.redo();
    if (changes) this.moved({ kind: 'redone', step: attempt.steps[attempt.cursor - 1], changes });
    return changes !== null;
  }

  restart(): void {
    this.attempt.seek(0);
    this.moved({ kind: 'restarted' });
  }

  seek(cursor: number): void {
    this.attempt.seek(cursor);
    this.moved({ kind: 'sought' });
  }

  noteAid(aid: Aid): void {
    if (this.current.aids.includes(aid)) return;
    this.current = withAid(this.timed(), aid);
    this.commit();
  }

  begin(attempt: Attempt, origin: Origin = {}): void {
    const leaving = this.timed();
    this.current = continuingDaily(snapshot(attempt, origin), [leaving, this.replaced]);
    this.replaced = toBringBack(leaving, this.replaced);
    this.attempt = attempt;
    this.commit({ kind: 'dealt' });
  }

  beginShuffled(): void {
    this.begin(shuffledAttempt(nextVariant(this.game)));
  }

  async beginDaily(date = today()): Promise<void> {
    const attempt = await this.awaited(dailyAttempt(this.game, date));
    if (attempt) this.begin(attempt, { daily: date });
  }

  bringBack(): void {
    if (this.replaced) void this.swapWith(this.replaced);
  }

  /** Stops or starts the clock as the page is hidden or shown. */
  setVisible(visible: boolean): void {
    const { running } = this.clock;
    this.current = this.timed();
    this.clock.set(this.current.milliseconds, visible && isUnderWay(this.current));
    if (visible) void this.keeper.refresh();
    else if (running) this.keeper.save(this.current, this.replaced, true);
  }

  private async swapWith(replaced: SavedGame): Promise<void> {
    const attempt = await this.awaited(restore(this.game, replaced));
    if (attempt === undefined) return;
    const leaving = this.timed();
    if (attempt) {
      this.attempt = attempt;
      this.current = { ...replaced, changed: Date.now() };
      this.replaced = isUntouched(leaving) ? null : leaving;
    } else {
      this.keeper.setAside(replaced);
      this.current = leaving;
      this.replaced = null;
    }
    this.commit(attempt ? { kind: 'brought-back' } : undefined);
  }

  private async adopt({ current, replaced, stamp }: SavedTable): Promise<boolean> {
    const same = samePlay(current, this.current);
    const attempt = same ? this.attempt : await this.awaited(restore(this.game, current));
    if (!attempt) return false;
    this.attempt = attempt;
    this.current = { ...current, milliseconds: Math.max(current.milliseconds, same ? this.clock.milliseconds : 0) };
    this.replaced = replaced;
    this.show(same ? undefined : { kind: stamp.writer === BACKUP_WRITER ? 'resumed' : 'other-tab' });
    return true;
  }

  /** Undefined if the work failed to load, or the player has done something else meanwhile. */
  private async awaited<T>(work: Promise<T>): Promise<T | undefined> {
    const turn = ++this.turn;
    try {
      const result = await work;
      return turn === this.turn ? result : undefined;
    } catch {
      this.notices.trouble.value = NOT_LOADED;
      return undefined;
    }
  }

  private timed(): SavedGame {
    return { ...this.current, milliseconds: this.clock.milliseconds };
  }

  private moved(happening: Happening): void {
    const before = this.timed();
    // Later than the last change even if the device's time was put back, as the log keeps the later copy.
    const changed = Math.max(Date.now(), before.changed + 1);
    const played = before.played || happening.kind === 'played';
    const home = Math.max(before.home, this.attempt.bestHome);
    let now: SavedGame = { ...before, ...playOf(this.attempt), home, played, changed };
    if (now.cursor < before.cursor) now = withAid(now, 'undo');
    if (now.finished && played) {
      const seconds = Math.max(1, Math.floor(now.milliseconds / 1000));
      now.win ??= { at: changed, seconds, moves: this.attempt.moves.length, aids: now.aids };
    }
    this.current = now;
    this.commit(happening);
  }

  private commit(happening?: Happening): void {
    if (happening) this.turn++;
    this.keeper.save(this.current, this.replaced);
    this.show(happening);
  }

  private show(happening?: Happening): void {
    const { current } = this;
    batch(() => {
      this.clock.set(current.milliseconds, isUnderWay(current) && document.visibilityState !== 'hidden');
      this.aids.value = current.aids;
      this.win.value = current.win && { ...current.win, midway: current.midway };
      this.canBringBack.value = this.replaced !== null;
      if (happening) this.scene.value = this.sceneAfter(happening);
    });
  }

  private sceneAfter(happening: Happening): Scene {
    return { attempt: this.attempt, position: this.attempt.position, origin: this.current.origin, happening };
  }
}

function isUnderWay({ played, finished }: SavedGame): boolean {
  return played && !finished;
}

function withAid(saved: SavedGame, aid: Aid): SavedGame {
  return saved.aids.includes(aid) ? saved : { ...saved, aids: [...saved.aids, aid] };
}

/** Dealing an unfinished Daily again is a restart: one attempt, with its clock and its help so far. */
function continuingDaily(fresh: SavedGame, recent: readonly (SavedGame | null)[]): SavedGame {
  const { daily, practice } = fresh.origin;
  const earlier = recent.find((saved) => daily && !practice && saved?.origin.daily === daily && saved.played);
  if (!earlier || earlier.win || earlier.origin.practice) return fresh;
  const { id, milliseconds, aids } = earlier;
  return withAid({ ...fresh, id, milliseconds, aids }, 'undo');
}
