// A first visit to a game: its one question, then a tip after each move. None of it stands in the way of play.

import { batch, effect, type Signal } from '@preact/signals';
import { pilesOf, type Variant } from '../../../core/rules/variant.ts';
import type { Guide, Lesson, Question } from '../../../games/common/guide.ts';
import { showPrompt, type Action } from '../../feature/prompt.ts';
import { hasTraditionalTable } from '../../layout/traditional.ts';
import { changeRules } from '../../menu/rule-changes.ts';
import { changeSettings, chooseRules, settings } from '../../storage/settings.ts';
import type { Table } from '../../table/table.ts';
import { moveToTry } from './move-to-try.ts';

const guides = import.meta.glob<Guide>(['../../../games/*/guide.ts', '!**/common/*'], { import: 'guide' });

/** How many characters fit the space that a phone keeps for the guided start, with a row of answers and without. */
const ROOM = { question: 135, tip: 210 };

const LAST_LESSON: Lesson = {
  text: 'Undo is unlimited, and Hint suggests a move. The full rules are below the table.',
};

interface Stage {
  readonly headline?: string;
  readonly tip: string;
  readonly answers?: readonly Action[];
  readonly piles?: readonly number[];
}

function rulesStage(table: Table, { ask, detail, answers }: Question): Stage {
  return {
    headline: ask,
    tip: detail,
    answers: answers.map(({ label, options }) => ({
      label,
      run: () => table.say(changeRules(table.session, options)),
    })),
  };
}

const TABLE_STAGE: Stage = {
  headline: 'Which table do you like?',
  tip: 'Columns show every card. The traditional table has larger cards, stacked in an arc.',
  answers: [
    { label: 'Columns', run: () => changeSettings({ table: 'columns' }) },
    { label: 'Traditional Crescent', run: () => changeSettings({ table: 'traditional' }) },
  ],
};

function lessonStage(variant: Variant, { text, about }: Lesson): Stage {
  const tip = typeof text === 'string' ? text : text.wordings[variant.options[text.option]];
  return { tip, piles: about && pilesOf(variant, about) };
}

/** Each is worked out when it is shown, from the position then on the table. */
function stagesOf(table: Table, { question, lessons: [first, ...others] }: Guide['start']): (() => Stage)[] {
  const variant = (): Variant => table.position.value.variant;
  const opening = (): Stage => {
    const { text, piles } = moveToTry(table.board.value);
    return { tip: `${lessonStage(variant(), first).tip} ${text}`, piles };
  };
  return [
    ...(question ? [() => rulesStage(table, question)] : []),
    ...(hasTraditionalTable(variant()) ? [() => TABLE_STAGE] : []),
    opening,
    ...[...others, LAST_LESSON].map((lesson) => () => lessonStage(variant(), lesson)),
  ];
}

/** Shows the stage beside the table's message. Where both do not fit, an answer to the player comes first. */
function present(table: Table, { headline, tip, piles = [] }: Stage, actions: readonly Action[]): void {
  const { text, narrated } = table.remark.value;
  const fits = `${headline ?? ''}${text}${tip}`.length <= ROOM[headline ? 'question' : 'tip'];
  const unmoved = table.session.scene.value.moves.length === 0;
  const alone = narrated && (!fits || unmoved);
  showPrompt('first-visit', { headline, text: alone ? '' : undefined, tip: alone || fits ? tip : undefined, actions });
  table.spotlit.value = table.advice.value || table.exhibit.value ? [] : piles;
}

/** Runs until its last tip or Skip tips. The settings keep its place, so a reload takes it up there. */
export async function guideStart(table: Table, guiding: Signal<boolean>, settle: () => void): Promise<void> {
  const { game, scene } = table.session;
  let seen = scene.peek();
  const stages = stagesOf(table, (await guides[`../../../games/${game.id}/guide.ts`]()).start);
  const reached = (): number =>
    settings.value.introduced.includes(game.id) ? stages.length : (settings.value.introducing[game.id] ?? 0);

  function goTo(stage: number): void {
    const { introduced, introducing } = settings.peek();
    if (stage < stages.length) return changeSettings({ introducing: { ...introducing, [game.id]: stage } });
    // The gentle rules of a first visit stay until the player chooses others.
    if (game.options.some(({ firstVisit }) => firstVisit)) chooseRules(game, {});
    const others = Object.entries(introducing).filter(([id]) => id !== game.id);
    changeSettings({ introduced: [...introduced, game.id], introducing: Object.fromEntries(others) });
  }

  const skip: Action = {
    label: 'Skip tips',
    run() {
      goTo(stages.length);
      settle();
    },
  };
  const thenNext = ({ label, run }: Action): Action => ({
    label,
    run: () =>
      batch(() => {
        run();
        goTo(reached() + 1);
      }),
  });

  scene.subscribe((now) => {
    const moved = now !== seen && now.happening.kind === 'played';
    seen = now;
    if (moved && reached() < stages.length) goTo(reached() + 1);
  });
  const stop = effect(() => {
    const stage = stages.at(reached())?.();
    if (stage) return present(table, stage, [...(stage.answers ?? []).map(thenNext), skip].slice(0, 3));
    showPrompt('first-visit', null);
    table.spotlit.value = [];
    guiding.value = false;
    queueMicrotask(() => stop());
  });
}
