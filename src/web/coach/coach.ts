import { computed } from '@preact/signals';
import type { GameToReview } from '../feature/dialog-props.ts';
import { settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';
import { Analysis } from './analysis.ts';
import { CoachContext } from './context.ts';
import { Dealer } from './dealer.ts';
import { checkMoves } from './move-check.tsx';

export interface Coach {
  /** Answers "Can I still win?". */
  readonly ask: () => void;
  readonly checkMoves: () => void;
  readonly backToWinnable: () => void;
  /** Reviews the game on the table, or a past one, which replaces it only if the player chooses to play on. */
  readonly review: (past?: GameToReview) => void;
  /** Deals a winnable deal of the grade in the settings, as soon as one is ready. */
  readonly dealWinnable: () => void;
}

/** Call once for a table. The Coach shows nothing until it is asked, unless the settings ask for it. */
export function openCoach(table: Table): Coach {
  const { session } = table;
  const context = new CoachContext(table, onClose);
  const analysis = new Analysis(context);
  const dealer = new Dealer(context);
  const live = computed(() => settings.value.liveCoach);
  let { id } = session.scene.peek();
  /** Whether the player has closed a live answer, which silences it until the next question or deal. */
  let silenced = false;

  function close(): void {
    analysis.dismiss();
    context.close();
  }

  function onClose(): void {
    silenced = context.prompt?.verdict !== undefined;
    close();
    table.advise(null);
  }

  // Every change of scene ends whatever the Coach was doing, which is why no answer is ever stale.
  session.scene.subscribe(({ id: next, happening, won }) => {
    if (next !== id || context.prompt) silenced = false;
    if (next !== id || won) close();
    id = next;
    if (won || analysis.followPlan(happening.kind === 'played' ? happening.step : null)) return;
    if (dealer.isAwaited) queueMicrotask(() => dealer.isAwaited && dealer.deal());
    else if (live.peek() && !silenced) void analysis.answer();
    else if (context.prompt) analysis.moveOn();
  });
  let wasLive = live.peek();
  live.subscribe((wanted) => {
    if (wanted === wasLive) return;
    wasLive = wanted;
    if (wanted) void analysis.answer();
    else close();
  });

  /** The answer takes the place of whatever the table said last. */
  const asking = (answer: () => Promise<unknown>) => (): void => {
    context.begin();
    table.say('');
    void answer();
  };
  const backToWinnable = asking(() => analysis.goBack());
  const whenLost = [
    { label: 'Back to last winnable', run: backToWinnable, primary: true },
    { label: 'Review', run: () => analysis.review() },
  ];
  return {
    ask: asking(() => analysis.answer()),
    checkMoves: asking(() => {
      analysis.dismiss();
      return checkMoves(context, whenLost);
    }),
    backToWinnable,
    review: (past) => analysis.review(past),
    dealWinnable: () => dealer.deal(),
  };
}
