import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { withSafeMoves } from '../../core/play/assist.ts';
import type { Step } from '../../core/play/attempt.ts';
import { explain, type Explanation } from '../../wording/refusals.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import type { Session } from '../session/session.ts';
import { settings } from '../storage/settings.ts';
import { wordScene } from './narration.ts';

/** Where a gesture landed. */
export interface Spot {
  readonly pile: number;
  /** The card that it aimed at; left out where it meant the pile as a whole. */
  readonly index?: number;
  /** Whether the pile was too squeezed for the aim to be trusted. */
  readonly squeezed?: boolean;
}

export interface Selection {
  readonly pile: number;
  readonly count: number;
  /** Whether a shorter part of the run may go instead, because the player could not aim at one card. */
  readonly loose: boolean;
  /** The foundations between which the player has to pick, if it has come to that. */
  readonly choices?: readonly number[];
}

/** What the table says and marks. It lasts until the player's next action, and Undo does not restore it. */
export interface Remark {
  readonly text: string;
  readonly selection?: Selection;
  /** The move that Hint or the Coach points at. */
  readonly pointed?: Move;
  /** The piles that caused a refusal. */
  readonly refused?: readonly number[];
  /** Whether to mark the cards that a rotation would expose. */
  readonly surfacing?: boolean;
  /** Set on the table's own account of a move or a deal, as against an answer to the player. */
  readonly narrated?: boolean;
}

/** A position put on show in place of the game, which cannot be played while it is there. */
export interface Exhibit {
  readonly position: Position;
  readonly lastMove?: Move;
}

/** The state of the table around a session: what is selected, said and shown. */
export class Table {
  readonly session: Session;
  readonly remark: ReadonlySignal<Remark>;
  readonly exhibit = signal<Exhibit | null>(null);
  /** The position that the board draws. */
  readonly position: ReadonlySignal<Position>;
  /** What the player points at, holds or has moved the keyboard's focus to. */
  readonly inspected = signal<Spot | null>(null);
  /** Whether the player points at the Rotate button. */
  readonly previewsRotation = signal(false);
  /** The piles that the guided start draws the eye to. */
  readonly spotlit = signal<readonly number[]>([]);
  private readonly latest = signal<Remark>({ text: '' });

  constructor(session: Session) {
    this.session = session;
    this.remark = this.latest;
    this.position = computed(() => (this.exhibit.value ?? session.scene.value).position);
    let before = session.scene.peek().position;
    session.scene.subscribe((scene) => {
      batch(() => {
        this.exhibit.value = null;
        this.previewsRotation.value = false;
        this.say(wordScene(scene, before), { narrated: true });
      });
      before = scene.position;
    });
    session.notice.subscribe((notice) => {
      if (notice) this.say(notice);
    });
  }

  /** Replaces the message, and with it the selection and the marks. */
  say(text: string, marks: Omit<Remark, 'text'> = {}): void {
    this.latest.value = { text, ...marks };
  }

  refuse({ text, piles }: Pick<Explanation, 'text' | 'piles'>): void {
    this.say(text, { refused: piles });
  }

  /** Plays the player's own step, with any moves that the auto-move setting adds, or says why it is refused. */
  play(step: Step): boolean {
    const { attempt } = this.session.scene.peek();
    const refusal = explain(attempt.board, step[0]);
    if (refusal) this.refuse(refusal);
    else this.session.play(settings.peek().autoMove ? withSafeMoves(attempt, step) : step);
    return !refusal;
  }
}
