import { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import { Board } from '../../core/model/board.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import type { State } from '../../core/play/attempt.ts';
import type { GameRecord } from '../../core/play/game-record.ts';
import type { DailyOffer, Scene, Session } from '../session/session.ts';
import { playing, type Activity, type Exhibit, type Intent, type Mode } from './activity.ts';
import { advisedMoves, type Advice } from './advice.ts';
import { afterPaint } from './after-paint.ts';
import { offeringDaily } from './daily-offer.ts';
import { wordScene } from './narration.ts';
import type { Hand, Refusal, Reply, Selection, Spot } from './selection.ts';
import { viewOf, type Offers, type View } from './view.ts';

/** What the page around the table supplies. */
export interface Host {
  readonly mode: Mode | null;
  /** The activity that a new scene brings on though nobody asked, such as the Coach's answer after every move. */
  unasked(scene: Scene): Activity | undefined;
  /** Where Hint would send tapped cards, for one-tap moves. Without an answer they are picked up. */
  readonly tapDestination: (
    game: Pick<GameRecord, 'start' | 'moves'>,
    from: number,
    count: number,
  ) => number | undefined;
  /** It may read signals. */
  offers(scene: Scene, state: State, hand: Hand): Offers;
}

/** All that the view comes from. It changes as a whole, so no part of the view can lag behind another. */
interface Now {
  readonly scene: Scene;
  /** The position of the scene before. */
  readonly before: Position;
  readonly state: State;
  readonly activity: Activity;
  /** Whether the activity came with the scene, so that the account of the scene is still news. */
  readonly isNews: boolean;
  readonly hand: Hand;
}

/** The game in progress, the one activity that goes on around it, and the view that follows from them. */
export class Table {
  readonly session: Session;
  readonly host: Host;
  readonly view: ReadonlySignal<View>;
  /** The state of the game in progress. Finding it stuck takes a search, which waits until the move is painted. */
  readonly state = computed((): State => this.now.value.state);
  readonly activity = computed((): Activity => this.now.value.activity);
  readonly hand = computed((): Hand => this.now.value.hand);
  /** Hides the cards. The activity waits meanwhile. */
  readonly paused: ReadonlySignal<boolean>;

  // Parts of the view and the hand, for whoever needs no more.
  readonly selection = computed((): Selection | null => this.hand.value.selection);
  readonly position = computed((): Position => this.view.value.position);
  readonly board = computed(() => new Board(this.position.value));
  readonly exhibit = computed((): Exhibit | null => this.view.value.exhibit ?? null);
  readonly advice = computed((): Advice | null => this.view.value.advice ?? null);
  /** The move that the advice says to play now. */
  readonly advised = computed((): Move | undefined => advisedMoves(this.advice.value).at(0));

  /** Whether the cards are celebrating a win. Setting it to false skips the rest. */
  readonly celebrating = signal(false);
  /** What the player points at, holds or has moved the keyboard's focus to. */
  readonly inspected = signal<Spot | null>(null);
  /** Whether the player points at the Rotate button. */
  readonly previewsRotation = signal(false);

  private readonly now: Signal<Now>;
  private errand = new AbortController();
  private dailyOffer: DailyOffer | null = null;

  constructor(session: Session, host: Host) {
    const scene = session.scene.peek();
    const { position, state } = scene;
    this.session = session;
    this.host = host;
    this.paused = session.paused;
    this.now = signal({ scene, before: position, state, activity: playing(), isNews: true, hand: { selection: null } });
    const prompt = computed(() => this.activity.value.prompt());
    this.view = computed(() => {
      const { scene, before, state, activity, isNews, hand } = this.now.value;
      return viewOf({
        position: scene.position,
        state,
        account: isNews ? wordScene(scene, before, state, session.win.value !== null) : undefined,
        kind: activity.kind,
        prompt: prompt.value,
        hand,
        offers: host.offers(scene, state, hand),
        mode: host.mode,
      });
    });
    this.enter(this.unasked(scene), {});
    // The game also changes without a press here: by a link, in a dialog or in another tab.
    effect(() => {
      const [latest, offer] = [session.scene.value, session.dailyOffer.value];
      untracked(() => (latest !== this.now.peek().scene || offer !== this.dailyOffer) && this.settle());
    });
  }

  /** Does what the player has pressed for. It ends a pause, and puts down any cards held. */
  readonly act = (intent: Intent): void =>
    batch(() => {
      this.session.setPaused(false);
      this.change({ hand: { selection: null } });
      this.settle(intent() ?? undefined, false);
    });

  /** With a refusal, the cards are held though they have nowhere to go. */
  hold(selection: Selection, refusal?: Refusal): void {
    this.change({ hand: { selection, reply: refusal && { ...refusal, kind: 'refused' } } });
  }

  /** Any cards held are put down, unless the player only wants a pile read out. */
  reply(reply: Reply): void {
    this.change({ hand: { selection: reply.kind === 'reading' ? this.selection.peek() : null, reply } });
  }

  refuse(refusal: Refusal): void {
    this.reply({ ...refusal, kind: 'refused' });
  }

  private change(changes: Partial<Now>): void {
    this.now.value = { ...this.now.peek(), ...changes };
  }

  private unasked(scene: Scene): Activity {
    return this.host.mode?.follow(scene) ?? this.host.unasked(scene) ?? playing();
  }

  /** Catches up with the session, and goes on to the activity that is wanted or else to the one that follows. */
  private settle(wanted?: Activity, isNews = this.now.peek().isNews): void {
    const { session } = this;
    const [now, scene, offer] = [this.now.peek(), session.scene.peek(), session.dailyOffer.peek()];
    const next = offer && offer !== this.dailyOffer ? offeringDaily(session, offer) : wanted;
    this.dailyOffer = offer;
    if (scene !== now.scene)
      this.enter(next ?? now.activity.follow?.(scene) ?? this.unasked(scene), this.arrive(scene));
    else if (next) this.enter(next, { isNews: isNews && next === wanted });
  }

  private arrive(scene: Scene): Partial<Now> {
    const { won, happening } = scene;
    const { scene: last, state } = this.now.peek();
    // A game that was stuck is judged at once, or the offers that go with being stuck would blink.
    const waits = 'step' in happening && !won && state !== 'stuck';
    this.previewsRotation.value = false;
    this.celebrating.value = won && happening.kind === 'played';
    if (waits)
      afterPaint(() => scene === this.now.peek().scene && scene.state === 'stuck' && this.change({ state: 'stuck' }));
    return {
      scene,
      before: last.position,
      state: waits ? 'playing' : scene.state,
      isNews: true,
      hand: { selection: null },
    };
  }

  private enter(activity: Activity, changes: Partial<Now>): void {
    const { hand } = this.now.peek();
    const position = this.position.peek();
    this.errand.abort();
    const { signal } = (this.errand = new AbortController());
    batch(() => {
      this.change({ activity, hand: { selection: null }, ...changes });
      // An answer that comes while cards are held must not knock them out of the player's hand.
      if (hand.selection && position === this.position.peek()) this.hold(hand.selection);
    });
    void activity.errand?.(signal).then((intent) => signal.aborted || batch(() => this.settle(intent() ?? undefined)));
  }
}
