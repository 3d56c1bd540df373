import { counted } from '../../wording/names.ts';
import { GRADES, type Grade } from '../../coach/grade.ts';
import { numberedAttempt } from '../session/deals.ts';
import { nextVariant, settings } from '../storage/settings.ts';
import { DealFinder, type Progress, type Wish } from './deal-finder.ts';
import type { CoachContext } from './context.ts';
import { forgetDeal, readyDeal, type ReadyDeal } from './ready-deals.ts';

function named(grade: Grade): string {
  return `${grade === 'easy' ? 'an' : 'a'} ${grade} deal`;
}

function nearestReady({ variant, grade }: Wish): ReadyDeal | undefined {
  const distance = (other: Grade): number => Math.abs(GRADES.indexOf(other) - GRADES.indexOf(grade));
  return [...GRADES]
    .sort((one, other) => distance(one) - distance(other))
    .flatMap((other) => readyDeal(variant, other) ?? [])
    .at(0);
}

/** What New does while the player wants winnable deals only. */
export class Dealer {
  private readonly context: CoachContext;
  private readonly finder = new DealFinder();

  constructor(context: CoachContext) {
    this.context = context;
    settings.subscribe(() => this.finder.seek(this.wish));
  }

  deal(): void {
    const { context, finder, wish } = this;
    if (!wish) return context.table.session.beginShuffled();
    const ready = readyDeal(wish.variant, wish.grade);
    if (ready) return this.lay(wish, ready);
    const signal = context.begin();
    finder.seek(wish);
    // Not at once, so that whatever ends the wait finds the subscription there to be ended.
    const unsubscribe = finder.progress.subscribe((progress) =>
      queueMicrotask(() => {
        if (!signal.aborted) this.wait(progress);
      }),
    );
    signal.addEventListener('abort', unsubscribe);
  }

  /** Whether the deal on the table only stands in until a winnable one is found. */
  get isAwaited(): boolean {
    const { origin, played } = this.context.table.session.scene.peek();
    return Boolean(origin.standIn) && !played && this.wish !== null;
  }

  private get wish(): Wish | null {
    const { deals } = settings.peek();
    return deals === 'any' ? null : { variant: nextVariant(this.context.table.session.game), grade: deals };
  }

  private wait({ shuffles, ended, problem }: Progress): void {
    const { context, wish } = this;
    if (!wish) return context.close();
    const nearest = nearestReady(wish);
    if (nearest && (nearest.grade === wish.grade || ended)) return this.lay(wish, nearest);
    const cancel = { label: 'Cancel', run: () => this.cancel() };
    const note = `${counted(shuffles, 'shuffle')} tried.`;
    if (!ended) {
      const instead = nearest ? [{ label: `Take ${named(nearest.grade)}`, run: () => this.lay(wish, nearest) }] : [];
      return context.show({
        headline: `Finding ${named(wish.grade)}…`,
        text: note,
        busy: true,
        actions: [cancel, ...instead],
      });
    }
    context.begin();
    const actions = [
      { label: 'Try again', run: () => this.deal() },
      { label: 'Take any shuffle', run: () => context.table.session.beginShuffled() },
    ];
    context.show({
      headline: 'No winnable deal found',
      text: `${problem?.message ?? note} Your game goes on.`,
      actions,
    });
  }

  private cancel(): void {
    this.context.close();
    this.context.table.say('Cancelled. Your game is as you left it.');
  }

  private lay({ variant, grade: wished }: Wish, { grade, deal, moves }: ReadyDeal): void {
    const { context } = this;
    const attempt = numberedAttempt(variant, deal);
    context.findingsOf(attempt).addWin(attempt.start, moves);
    forgetDeal(variant, grade);
    context.table.session.begin(attempt, { grade });
    if (grade !== wished) context.table.say(`No ${wished} deal was ready. This is ${named(grade)} that can be won.`);
    this.finder.seek(this.wish);
  }
}
