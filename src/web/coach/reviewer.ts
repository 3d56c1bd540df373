import type { Attempt } from '../../core/play/attempt.ts';
import { capitalised } from '../../wording/names.ts';
import { Review, type Effort } from '../../coach/review.ts';
import type { Verdict } from '../../solver/solve.ts';
import { greater, type Desk } from './desk.ts';
import type { Action } from './view.ts';
import { hiddenNote, sentences, wordPlayed, wordTurningPoint } from './words.ts';

const MARKS: Readonly<Record<Verdict, string>> = { winnable: 'winnable', unwinnable: 'lost', unknown: 'unknown' };

/** Shows a game's positions on the board, while the game on the table waits untouched. */
export class Reviewer {
  private readonly desk: Desk;
  private readonly attempt: Attempt;
  private readonly review: Review;
  private readonly onPlayOn: () => void;
  private cursor: number;
  /** Once the player has chosen a position, a finding no longer moves the board. */
  private steered = false;
  /** Stops the search in hand, or starts a longer one. */
  private pace: Action | null = null;
  private busy = false;

  constructor(desk: Desk, attempt: Attempt, onPlayOn: () => void) {
    this.desk = desk;
    this.attempt = attempt;
    this.review = new Review(attempt, attempt.steps, desk.findingsOf(attempt));
    this.onPlayOn = onPlayOn;
    this.cursor = attempt.cursor;
    if (attempt === desk.attempt && !attempt.board.won) desk.table.session.noteAid('coach');
  }

  async think(effort: Effort): Promise<void> {
    const { desk } = this;
    const signal = this.begin();
    this.busy = true;
    this.steered = false;
    this.pace = { label: 'Stop', run: () => this.conclude(effort) };
    this.goTo(this.cursor);
    const narrowed = await desk.narrow(this.review, effort, signal, () => this.draw());
    if (signal.aborted) return;
    if (narrowed.ok) this.conclude(greater(effort));
    else desk.apologise(narrowed.error, () => void this.think(effort));
  }

  private begin(): AbortSignal {
    const { desk } = this;
    const signal = desk.begin();
    signal.addEventListener('abort', () => {
      if (!desk.table.exhibit.peek()) return;
      desk.table.exhibit.value = null;
      desk.table.say('Your game is as you left it.');
    });
    return signal;
  }

  private get turningPoint(): number {
    return Math.max(0, this.review.lastWinnable);
  }

  private conclude(next: Effort): void {
    this.begin();
    this.busy = false;
    this.pace = this.review.settled ? null : { label: 'Think longer', run: () => void this.think(next) };
    this.goTo(this.steered ? this.cursor : this.turningPoint);
  }

  private goTo(cursor: number): void {
    const { review, desk } = this;
    this.cursor = cursor;
    const { position, moves } = review.at(cursor);
    desk.table.exhibit.value = { position, lastMove: moves.at(-1) };
    if (!this.busy && cursor === this.turningPoint) this.explain();
    else desk.table.say(this.wordPosition());
    this.draw();
  }

  private explain(): void {
    const { review, cursor } = this;
    const { position } = review.at(cursor);
    const [better] = cursor < review.steps.length ? review.findings.lineFrom(position, 1) : [];
    const advice =
      better === undefined ? undefined : `${capitalised(wordPlayed(position, [better]))} would have kept it winnable.`;
    this.desk.table.say(sentences(wordTurningPoint(review).text, advice, hiddenNote(position)), { pointed: better });
  }

  private wordPosition(): string {
    const { review, cursor } = this;
    if (cursor === 0) return 'Reviewing the start of the game.';
    const { position, moves } = review.at(cursor - 1);
    return `Reviewing move ${moves.length + 1}: ${wordPlayed(position, review.steps[cursor - 1])}.`;
  }

  private draw(): void {
    const { review, cursor, busy, pace } = this;
    const { lastWinnable, firstLost, steps } = review;
    const { moves, state } = review.at(cursor);
    const label = `${cursor === 0 ? 'The start' : `After move ${moves.length}`}: ${MARKS[review.verdictAt(cursor)]}`;
    const seek = (to: number): void => {
      this.steered = true;
      this.goTo(Math.max(0, Math.min(to, steps.length)));
    };
    const playOn = { label: 'Play on from here', run: () => this.playOn(), primary: true, disabled: state === 'won' };
    const turned = lastWinnable < steps.length && (lastWinnable >= 0 || !review.settled);
    const toTurningPoint = turned ? { label: 'Turning point', run: () => seek(this.turningPoint) } : null;
    // A phone has room for one more button.
    const other = pace && (busy || cursor === this.turningPoint) ? pace : toTurningPoint;
    this.desk.show({
      headline: busy ? 'Reviewing…' : wordTurningPoint(review).headline,
      note: label,
      busy,
      timeline: { last: steps.length, lastWinnable, firstLost, cursor, label, seek },
      actions: other ? [playOn, other] : [playOn],
    });
  }

  private playOn(): void {
    const { attempt, cursor, desk } = this;
    const { session } = desk.table;
    if (attempt === desk.attempt) session.seek(cursor);
    else {
      attempt.seek(cursor);
      session.begin(attempt, { practice: true });
    }
    this.onPlayOn();
  }
}
