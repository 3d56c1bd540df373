import { counted } from '../../wording/names.ts';
import { keyOf } from '../../coach/findings.ts';
import { Review } from '../../coach/review.ts';
import type { Verdict } from '../../solver/solve.ts';
import { FIRST_EFFORT, FIRST_SECONDS, greater, longer, type Desk } from './desk.ts';
import { playOut } from './play-out.ts';
import { Reviewer } from './reviewer.ts';
import type { Action, View } from './view.ts';
import { hiddenNote, sentences, wordAdvice, wordTurningPoint } from './words.ts';

const ANSWERS: Readonly<Record<Verdict, { headline: string; text: string }>> = {
  winnable: { headline: 'Yes, you can still win', text: 'Yes: this game can still be won.' },
  unwinnable: { headline: 'No, this game is lost', text: 'No: from here no series of moves wins.' },
  unknown: { headline: 'I could not tell', text: 'I could not tell: I found no win, and no proof that there is none.' },
};

/** Answers questions about the position of the game on the table. */
export class Adviser {
  private readonly desk: Desk;
  /** `guided` once the player has been shown a winning move, for as long as they keep to its line. */
  private player: 'unasked' | 'answered' | 'guided' = 'unasked';
  private readonly actions = {
    show: { label: 'Show a winning move', run: () => void this.showMove(), primary: true },
    playOut: { label: 'Play it out', run: () => playOut(this.desk) },
    back: { label: 'Back to last winnable', run: () => void this.goBack(), primary: true },
    review: { label: 'Review', run: () => this.review() },
    again: { label: 'Ask again', run: () => void this.ask() },
    stop: { label: 'Stop', run: () => this.stop() },
  } satisfies Record<string, Action>;

  constructor(desk: Desk) {
    this.desk = desk;
  }

  async ask(seconds = FIRST_SECONDS): Promise<void> {
    const verdict = await this.answer(seconds);
    if (verdict) this.announce(verdict);
  }

  /** Shows the verdict in the panel. Null if the Coach failed, or was interrupted. */
  async answer(seconds = FIRST_SECONDS): Promise<Verdict | null> {
    const { desk } = this;
    const { attempt } = desk;
    const signal = desk.begin();
    const findings = desk.findingsOf();
    const key = keyOf(attempt);
    if (this.player === 'unasked') this.player = 'answered';
    if (findings.infer(attempt) === 'unknown' && findings.effortAt(key) < seconds) {
      this.think(seconds > FIRST_SECONDS ? `For up to ${counted(seconds, 'second')}.` : undefined);
      const searched = await desk.search(attempt, findings, seconds, signal);
      if (signal.aborted) return null;
      if (!searched.ok) {
        desk.apologise(searched.error, () => void this.ask(seconds));
        return null;
      }
    }
    this.present(findings.verdictAt(key));
    return findings.verdictAt(key);
  }

  /** Replaces the answer for a position that is gone. Unasked, it gives away no more than the player knows. */
  moveOn(): void {
    const { desk, actions } = this;
    const { attempt } = desk;
    if (this.player === 'unasked') return desk.close();
    desk.begin();
    if (this.player === 'guided' && desk.findingsOf().infer(attempt) !== 'winnable') this.player = 'answered';
    if (this.player === 'guided' || attempt.state !== 'playing') this.present(desk.findingsOf().infer(attempt));
    else desk.show({ headline: 'The cards have moved', actions: [actions.again, { ...actions.show, primary: false }] });
  }

  dismiss(): void {
    this.player = 'unasked';
  }

  async goBack(effort = FIRST_EFFORT): Promise<void> {
    const { desk } = this;
    const { attempt, table } = desk;
    const signal = desk.begin();
    const review = new Review(attempt, attempt.steps.slice(0, attempt.cursor), desk.findingsOf());
    this.player = 'answered';
    this.think('Looking back through the game.');
    const narrowed = await desk.narrow(review, effort, signal);
    if (signal.aborted) return;
    if (!narrowed.ok) return desk.apologise(narrowed.error, () => void this.goBack(effort));

    const { lastWinnable } = review;
    const { headline, text } = wordTurningPoint(review);
    if (lastWinnable < 0) {
      const thinkLonger = { label: 'Think longer', run: () => void this.goBack(greater(effort)) };
      const actions = review.settled ? [this.actions.review] : [this.actions.back, thinkLonger];
      this.present(review.verdictAt(attempt.cursor), { headline, actions });
      return table.say(`${text} Nothing was undone.`);
    }
    const undone = attempt.moves.length - review.at(lastWinnable).moves.length;
    if (undone > 0) table.session.seek(lastWinnable);
    this.present('winnable');
    table.say(undone > 0 ? `Went back ${counted(undone, 'move')}, to where you can still win. ${text}` : text);
  }

  review(attempt = this.desk.attempt): void {
    this.dismiss();
    void new Reviewer(this.desk, attempt, () => void this.answer()).think(FIRST_EFFORT);
  }

  private async showMove(): Promise<void> {
    const verdict = await this.answer();
    if (!verdict) return;
    const { position } = this.desk.attempt;
    const [move] = this.desk.findingsOf().lineFrom(position, 1);
    if (move === undefined) return this.announce(verdict);
    this.player = 'guided';
    this.desk.table.say(`A winning move: ${wordAdvice(position, move)}.`, { pointed: move });
  }

  private think(note?: string): void {
    this.desk.show({ headline: 'Thinking…', note, verdict: 'thinking', busy: true, actions: [this.actions.stop] });
  }

  private stop(): void {
    const { desk } = this;
    desk.begin();
    const verdict = desk.findingsOf().infer(desk.attempt);
    this.present(verdict, verdict === 'unknown' ? { headline: 'Stopped: I cannot tell' } : {});
    desk.tell('The Coach has stopped thinking.');
  }

  private announce(verdict: Verdict): void {
    const { board, position } = this.desk.attempt;
    this.desk.tell(board.won ? 'You have won this game.' : sentences(ANSWERS[verdict].text, hiddenNote(position)));
  }

  private present(verdict: Verdict, changes: Partial<View> = {}): void {
    const { desk } = this;
    const { attempt } = desk;
    const { show, playOut, back, review } = this.actions;
    if (attempt.board.won) return desk.show({ headline: 'You have won', verdict, actions: [review] });
    const seconds = longer(Math.max(FIRST_SECONDS, desk.findingsOf().effortAt(keyOf(attempt))));
    const actions = {
      winnable: [show, playOut],
      unwinnable: [back, review],
      unknown: [back, { label: 'Think longer', run: () => void this.ask(seconds) }, review],
    }[verdict];
    desk.table.session.noteAid('coach');
    desk.show({
      headline: ANSWERS[verdict].headline,
      note: hiddenNote(attempt.position),
      verdict,
      actions,
      ...changes,
    });
  }
}
