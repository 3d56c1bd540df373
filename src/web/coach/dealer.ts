import { counted } from '../../wording/names.ts';
import { GRADES, type Grade } from '../../coach/grade.ts';
import { numberedAttempt } from '../session/deals.ts';
import { nextVariant, settings } from '../storage/settings.ts';
import { DealFinder, type Progress, type Wish } from './deal-finder.ts';
import type { Desk } from './desk.ts';
import { forgetDeal, readyDeal, type ReadyDeal } from './ready-deals.ts';

function named(grade: Grade): string {
  return `${grade === 'easy' ? 'an' : 'a'} ${grade} deal`;
}

function nearestReady({ variant, grade }: Wish): ReadyDeal | undefined {
  const distance = (other: Grade): number => Math.abs(GRADES.indexOf(other) - GRADES.indexOf(grade));
  return GRADES.toSorted((one, other) => distance(one) - distance(other))
    .flatMap((other) => readyDeal(variant, other) ?? [])
    .at(0);
}

/** What New does while the player wants winnable deals only. */
export class Dealer {
  private readonly desk: Desk;
  private readonly finder = new DealFinder();

  constructor(desk: Desk) {
    this.desk = desk;
    settings.subscribe(() => this.finder.seek(this.wish));
  }

  deal(): void {
    const { desk, finder, wish } = this;
    if (!wish) return desk.table.session.beginShuffled();
    const ready = readyDeal(wish.variant, wish.grade);
    if (ready) return this.lay(wish, ready);
    const signal = desk.begin();
    desk.table.say(`Looking for ${named(wish.grade)} that can be won.`);
    finder.seek(wish);
    // Not at once, so that whatever ends the wait finds the subscription there to be ended.
    const unsubscribe = finder.progress.subscribe((progress) =>
      queueMicrotask(() => {
        if (!signal.aborted) this.wait(progress);
      }),
    );
    signal.addEventListener('abort', unsubscribe);
  }

  private get wish(): Wish | null {
    const { deals } = settings.peek();
    return deals === 'any' ? null : { variant: nextVariant(this.desk.table.session.game), grade: deals };
  }

  private wait({ shuffles, ended, problem }: Progress): void {
    const { desk, wish } = this;
    if (!wish) return desk.close();
    const nearest = nearestReady(wish);
    if (nearest && (nearest.grade === wish.grade || ended)) return this.lay(wish, nearest);
    const cancel = { label: 'Cancel', run: () => this.cancel() };
    const note = `${counted(shuffles, 'shuffle')} tried.`;
    if (!ended) {
      const instead = nearest ? [{ label: `Take ${named(nearest.grade)}`, run: () => this.lay(wish, nearest) }] : [];
      return desk.show({ headline: `Finding ${named(wish.grade)}…`, note, busy: true, actions: [cancel, ...instead] });
    }
    desk.begin();
    const actions = [
      { label: 'Try again', run: () => this.deal() },
      { label: 'Take any shuffle', run: () => desk.table.session.beginShuffled() },
    ];
    desk.show({ headline: 'No winnable deal found', note: 'Your game goes on.', actions });
    desk.tell(`${problem?.message ?? note} No winnable deal was found, so your game goes on.`);
  }

  private cancel(): void {
    this.desk.close();
    this.desk.table.say('Cancelled. Your game is as you left it.');
  }

  private lay({ variant, grade: wished }: Wish, { grade, deal, moves }: ReadyDeal): void {
    const { desk } = this;
    const attempt = numberedAttempt(variant, deal);
    desk.findingsOf(attempt).learn(attempt, { verdict: 'winnable', moves });
    forgetDeal(variant, grade);
    desk.table.session.begin(attempt, { grade });
    if (grade !== wished) desk.table.say(`No ${wished} deal was ready. This is ${named(grade)} that can be won.`);
    this.finder.seek(this.wish);
  }
}
