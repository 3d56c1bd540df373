import { effect, signal } from '@preact/signals';
import type { Attempt } from '../../core/play/attempt.ts';
import { DRAW, ROTATE, type Move } from '../../core/model/move.ts';
import type { Coach } from '../coach/coach.ts';
import { settings } from '../storage/settings.ts';
import { isOnShow } from '../table/hand.ts';
import type { Table } from '../table/table.ts';

export type DialogName =
  'menu' | 'settings' | 'rules' | 'keys' | 'calendar' | 'statistics' | 'share' | 'backup' | 'report';

type HintModule = typeof import('../../hint/hint.ts');

/** What the buttons and their shortcuts do. Whatever the first cards do not need is fetched later. */
export class Controls {
  readonly table: Table;
  readonly dialog = signal<DialogName | null>(null);
  readonly coach = signal<Coach | null>(null);
  /** Whether the cards have been painted, so that more may be fetched. */
  readonly prepared = signal(false);
  private hints: HintModule | null = null;

  constructor(table: Table) {
    this.table = table;
  }

  /** Fetches what must answer at once, and the Coach if the settings have asked for it. */
  prepare(): void {
    this.prepared.value = true;
    this.loadHints().catch(() => undefined);
    effect(() => {
      if (settings.value.liveCoach || settings.value.deals !== 'any') this.withCoach(() => undefined);
    });
  }

  readonly undo = (): void => {
    if (!this.table.session.undo()) this.table.say('There is no move to undo.');
  };

  readonly redo = (): void => {
    if (!this.table.session.redo()) this.table.say('There is no move to redo.');
  };

  readonly restart = (): void => this.table.session.restart();
  readonly draw = (): void => this.make(DRAW);
  readonly rotate = (): void => this.make(ROTATE);

  readonly hint = (): void => {
    const { table, hints } = this;
    if (isOnShow(table)) return;
    if (!hints) return void this.loadHints().then(this.hint, () => this.unreachable('Hint'));
    const { move, text } = hints.hint(table.session.scene.peek().attempt);
    if (move !== null) table.session.noteAid('hint');
    table.say(text, { pointed: move ?? undefined });
  };

  readonly deal = (): void => {
    if (settings.peek().deals === 'any') this.table.session.beginShuffled();
    else this.withCoach((coach) => coach.dealWinnable());
  };

  readonly daily = (): void => void this.table.session.beginDaily();
  readonly ask = (): void => this.withCoach((coach) => coach.ask());
  readonly backToWinnable = (): void => this.withCoach((coach) => coach.backToWinnable());

  review(attempt?: Attempt): void {
    this.dialog.value = null;
    this.withCoach((coach) => coach.review(attempt));
  }

  open(dialog: DialogName): void {
    this.dialog.value = dialog;
  }

  unreachable(what: string): void {
    this.table.say(`${what} could not be loaded. Check the connection and reload the page; your game is kept.`);
  }

  private make(move: Move): void {
    if (!isOnShow(this.table)) this.table.play([move]);
  }

  private async loadHints(): Promise<void> {
    this.hints = await import('../../hint/hint.ts');
  }

  private withCoach(use: (coach: Coach) => unknown): void {
    const known = this.coach.peek();
    if (known) return void use(known);
    import('../coach/coach.ts').then(
      ({ openCoach }) => use((this.coach.value ??= openCoach(this.table))),
      () => this.unreachable('The Coach'),
    );
  }
}
