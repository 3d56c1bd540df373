import { computed, type ReadonlySignal } from '@preact/signals';
import { DRAW, ROTATE, type Move } from '../../core/model/move.ts';
import { perVariant } from '../../core/play/scopes.ts';
import { tableWords } from '../../wording/english/table.ts';
import type { Coach } from '../coach/coach.ts';
import type { GameToReview } from '../feature/dialog-props.ts';
import { loadDialog, showDialog, type DialogView } from '../feature/dialog.ts';
import type { MenuCommands } from '../menu/menu-dialog.tsx';
import type { Scene, Session } from '../session/session.ts';
import { settings } from '../storage/settings.ts';
import { playing, type Activity, type Mode } from '../table/activity.ts';
import { admits, play } from '../table/hand.ts';
import { Table } from '../table/table.ts';
import { showGuide } from './guide.ts';
import { GuidedStart } from './guided-start.ts';
import type { Hints } from './hint.ts';
import { Loader } from './loader.ts';
import { offersOf, type Leads } from './offers.ts';
import { holdingTip } from './holding-tip.ts';
import { Suggestions } from './suggestions.ts';

/** A page's table, and what its buttons, its menu and its keys do. */
export class Commands implements MenuCommands {
  readonly table: Table;
  readonly mode: Mode | null;
  /** Whether the guided start is on. It is known from the first paint, so that its space is there from then. */
  readonly isGuiding: ReadonlySignal<boolean>;
  readonly showGuide = (): void => showGuide();
  private readonly hintsFor = perVariant(
    (variant) => new Loader(async () => (await import('./hint.ts')).loadHints(variant), tableWords.notLoaded('hint')),
  );
  private readonly session: Session;
  private readonly coach: Loader<Coach>;

  constructor(session: Session, mode: Mode | null = null) {
    const guided = mode ? null : new GuidedStart(session);
    const suggestions = guided && new Suggestions(session, guided.isOn, () => this.deal());
    const holding = guided && holdingTip(session, guided.isOn);
    const leads: Leads = {
      backToWinnable: () => this.coach.ask((coach) => coach.backToWinnable()),
      review: () => this.coach.ask((coach) => coach.review()),
      ruleOptions: () => this.open(async () => (await import('../menu/rules-dialog.tsx')).rulesDialogFor(this.deal)),
    };
    this.session = session;
    this.mode = mode;
    this.coach = new Loader(
      async () => (await import('../coach/coach.ts')).openCoach(session),
      tableWords.notLoaded('coach'),
    );
    this.isGuiding = computed(() => guided?.isOn.value ?? false);
    this.table = new Table(session, {
      mode,
      unasked: (scene) => this.unasked(scene),
      tapDestination: (game, ...tapped) => this.hintsFor(game.start.variant).loaded?.tapDestination(game, ...tapped),
      offers: (...now) => ({
        ...offersOf(session, mode ? null : leads, ...now),
        tip: guided?.tip.value,
        suggestion: holding?.value ?? suggestions?.current.value,
      }),
    });
    if (!mode) this.followCoachSettings();
  }

  /** For the game on the table, which may be another than the session's, under other rules. */
  get hints(): Loader<Hints> {
    return this.hintsFor(this.table.board.value.variant);
  }

  readonly undo = (): void => this.travel('back', () => this.session.undo());
  readonly redo = (): void => this.travel('forward', () => this.session.redo());
  readonly restart = (): void => this.table.act(() => this.session.restart());
  readonly draw = (): void => this.make(DRAW);
  readonly rotate = (): void => this.make(ROTATE);
  readonly pause = (): void => this.table.act(() => this.session.setPaused(true));

  readonly daily = (date?: string): void =>
    this.table.act(() => (this.mode ? this.mode.daily(date) : void this.session.beginDaily(date)));

  readonly deal = (): void =>
    this.table.act(() => {
      if (this.mode) return this.mode.deal();
      if (settings.peek().deals === 'any') return this.session.beginShuffled();
      return this.coach.ask(({ dealer }) => dealer.deal());
    });

  readonly hint = (): void => {
    const { table } = this;
    table.act(
      table.exhibit.peek()
        ? () => table.refuse({ text: tableWords.noHintOnShow })
        : (table.activity.peek().hint ?? (() => this.hints.ask(({ hinting }) => hinting(this.session)))),
    );
  };

  readonly ask = (): void =>
    this.table.act(this.table.activity.peek().ask ?? (() => this.coach.ask((coach) => coach.ask())));

  readonly chances = (): void => this.table.act(() => this.coach.ask((coach) => coach.chances()));
  readonly checkMoves = (): void => this.table.act(() => this.coach.ask((coach) => coach.checkMoves()));

  readonly review = (past?: GameToReview): void => {
    showDialog(null);
    this.table.act(() => this.coach.ask((coach) => coach.review(past)));
  };

  readonly menu = (): void => this.open(async () => (await import('../menu/menu-dialog.tsx')).menuFor(this));
  readonly calendar = (): void =>
    this.open(async () => (await import('../calendar/calendar-dialog.tsx')).CalendarDialog);
  readonly keys = (): void => this.open(async () => (await import('../menu/keys-dialog.tsx')).KeysDialog);
  readonly report = (): void => this.open(async () => (await import('../sharing/report-dialog.tsx')).ReportDialog);

  private open(load: () => Promise<DialogView>): void {
    loadDialog(this.table, load);
  }

  private make(move: Move): void {
    if (admits(this.table)) play(this.table, [move]);
  }

  /** Undo and Redo belong to the game on show. */
  private travel(way: 'back' | 'forward', inGame: () => boolean): void {
    const { table } = this;
    const exhibit = table.exhibit.peek();
    const text = way === 'back' ? tableWords.noUndo : tableWords.noRedo;
    table.act(exhibit?.[way] ?? (() => (exhibit || !inGame() ? table.refuse({ text }) : undefined)));
  }

  /** Three settings set the Coach to work unasked. */
  private unasked({ origin, played, won, happening }: Scene): Activity | undefined {
    const { deals, liveCoach, tutor } = settings.peek();
    if (deals !== 'any' && origin.standIn && !played) return this.coach.ask(({ dealer }) => dealer.finding());
    if (won || !(liveCoach || (tutor && happening.kind === 'played'))) return undefined;
    return this.coach.ask((coach) => coach.tutored(liveCoach ? coach.ask() : playing()));
  }

  private followCoachSettings(): void {
    const { table } = this;
    const wishes = computed(() => `${settings.value.liveCoach} ${settings.value.deals}`);
    let known = wishes.peek();
    wishes.subscribe((wished) => {
      // Once loaded, the Coach keeps the next winnable deal ready.
      if (settings.peek().deals !== 'any') void this.coach.load();
      const { kind } = table.activity.peek();
      const isUnwanted = kind === 'answer' || (kind === 'dealing' && settings.peek().deals === 'any');
      const next = (): Activity | undefined =>
        this.unasked(this.session.scene.peek()) ?? (isUnwanted ? playing() : undefined);
      if (wished !== known && kind !== 'exhibit') table.act(next);
      known = wished;
    });
  }
}
