import { computed, type ReadonlySignal } from '@preact/signals';
import { h, type JSX } from 'preact';
import type { Attempt } from '../../core/play/attempt.ts';
import { settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';
import { Adviser } from './adviser.ts';
import { Dealer } from './dealer.ts';
import { Desk } from './desk.ts';
import { Panel } from './panel.tsx';

export interface Coach {
  /** Whether `Panel` shows anything. */
  readonly visible: ReadonlySignal<boolean>;
  readonly Panel: () => JSX.Element | null;
  /** Answers "Can I still win?". */
  readonly ask: () => void;
  readonly backToWinnable: () => void;
  /** Reviews the game on the table, or a past one, which replaces it only if the player chooses to play on. */
  readonly review: (attempt?: Attempt) => void;
  /** Deals a winnable deal of the grade in the settings, as soon as one is ready. */
  readonly dealWinnable: () => void;
}

/** Call once for a table. The Coach shows nothing until it is asked, unless the settings ask for it. */
export function openCoach(table: Table): Coach {
  const desk = new Desk(table);
  const adviser = new Adviser(desk);
  const dealer = new Dealer(desk);
  const visible = computed(() => desk.view.value !== null);
  const live = computed(() => settings.value.liveCoach);
  let { attempt } = desk;
  /** Whether the player has closed a live answer, which silences it until the next question or deal. */
  let silenced = false;

  function close(): void {
    adviser.dismiss();
    desk.close();
  }

  function onClose(): void {
    silenced = desk.view.peek()?.verdict !== undefined;
    close();
  }

  // Every change of scene ends whatever the Coach was doing, which is why no answer is ever stale.
  table.session.scene.subscribe((scene) => {
    if (scene.attempt !== attempt || visible.peek()) silenced = false;
    if (scene.attempt !== attempt) close();
    attempt = scene.attempt;
    if (live.peek() && !silenced) void adviser.answer();
    else if (visible.peek()) adviser.moveOn();
  });
  live.subscribe((wanted) => (wanted ? void adviser.answer() : close()));

  return {
    visible,
    Panel: () => desk.view.value && h(Panel, { view: desk.view.value, live: live.value, onClose }),
    ask: () => void adviser.ask(),
    backToWinnable: () => void adviser.goBack(),
    review: (past) => adviser.review(past),
    dealWinnable: () => dealer.deal(),
  };
}
