// Every button in every activity, in random orders, with workers that answer late or fail.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { after } from '../../coach/lines/positions.ts';
import { entryOf } from '../../coach/puzzles/entry.ts';
import { identityOf } from '../../core/model/card.ts';
import { formatMove } from '../../core/model/move.ts';
import { cardsHome } from '../../core/model/position.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { solve } from '../../solver/solve.ts';
import { attemptFrom, movesFrom } from '../../testing/positions.ts';
import { Page, emptyPage, refuseJobs, visited, waiting } from '../../testing/table-page.ts';
import { settled } from '../../testing/tabs.ts';
import { plainChoice, turningPoint } from '../../testing/turning-point.ts';
import { inWords } from '../../wording/message.ts';
import { puzzleMode } from '../puzzles/mode.ts';
import { memorySession } from '../session/memory-session.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { advisedMoves } from '../table/advice.ts';
import { play, tap } from '../table/hand.ts';

const pick = (list, choice) => list[choice % list.length];
/** A whole deal would take the solver too long, so the workers fail on one. */
const ENDING = 70;
const isEnding = ({ table }) => table.board.value.home > ENDING;

function pageOf(kind) {
  const ending = kind.startsWith('hidden') ? plainChoice : turningPoint;
  const attempt = attemptFrom(ending(kind.endsWith('lost') ? 't2-f4 t3-f2 t1-f3' : ''));
  const session = memorySession(attempt);
  const { position, variant } = attempt;
  const [obvious, winning] = movesFrom(variant, 't1-f3 t1-f7');
  const entry = entryOf({ position, obvious, solution: [winning] });
  return new Page(session, kind === 'puzzle' ? puzzleMode(session, { name: '1', isOwn: false, variant, entry }) : null);
}

async function answer(page, calls, choice) {
  for (await settled(); calls-- > 0 && waiting.length > 0; await settled()) {
    waiting.splice(choice % waiting.length, 1)[0](!isEnding(page) || choice % 50 === 0);
  }
}

/** How often each button under the board has been pressed, under each headline. */
const pressed = new Map();

/** More often than not the one pressed least, so that the rarest activities are reached too. */
function pressUnderBoard(page, choice) {
  const keyOf = ({ label }) => `${inWords(label)} under ${page.table.view.value.headline?.id}`;
  const times = (button) => pressed.get(keyOf(button)) ?? 0;
  const enabled = page.buttons.filter(({ disabled }) => !disabled);
  const button = choice % 4 === 0 ? pick(enabled, choice >> 2) : enabled.toSorted((a, b) => times(a) - times(b))[0];
  if (!button) return;
  pressed.set(keyOf(button), times(button) + 1);
  page.table.act(button.run);
}

function move({ table }, choice) {
  const exhibit = table.exhibit.value;
  const legal = legalMoves(table.board.value);
  if (legal.length > 0 && (!exhibit || exhibit.play)) play(table, [pick(legal, choice)]);
}

/** The move that loses, where it can be made, and an answer to what the tutor says of it. */
async function blunder(page, choice) {
  const { table } = page;
  const board = table.board.value;
  const losing = legalMoves(board).find((each) => formatMove(board.variant, each) === 't1-f3');
  if (losing === undefined || table.exhibit.value) return;
  changeSettings({ tutor: true });
  play(table, [losing]);
  await vi.dynamicImportSettled();
  await answer(page, 500, choice);
  expectAboutCardsOnShow(page);
  pressUnderBoard(page, choice);
}

function pressInGraph({ table, strip }, choice) {
  if (!strip) return;
  const shows = strip.highlights.map(({ show }) => show);
  table.act(pick([() => strip.seek(choice % (strip.last + 1)), ...shows], choice));
}

const BUTTONS = ['undo', 'redo', 'hint', 'ask', 'rotate', 'restart', 'pause', 'chances', 'checkMoves', 'review'];

/** Each with its weight. It gets the page, and a number with which to make its choices. */
const ACTIONS = {
  ...Object.fromEntries(BUTTONS.map((name) => [name, [2, (page) => page[name]()]])),
  replace: [1, (page, choice) => pick([page.deal, page.daily], choice)()],
  underBoard: [30, pressUnderBoard],
  inGraph: [4, pressInGraph],
  move: [6, move],
  tap: [3, ({ table }, choice) => tap(table, { pile: choice % table.position.value.piles.length })],
  answerOne: [4, (page, choice) => answer(page, 1, choice)],
  answerMany: [2, (page, choice) => answer(page, 500, choice)],
  wait: [2, () => vi.advanceTimersByTime(1000)],
  tutor: [1, () => changeSettings({ tutor: !settings.peek().tutor })],
  blunder: [3, blunder],
  liveCoach: [1, () => changeSettings({ liveCoach: !settings.peek().liveCoach })],
};

function expectAboutCardsOnShow(page) {
  const { table } = page;
  const view = table.view.value;
  const { position, exhibit, advice, verdict } = view;
  // The header is read from this record.
  const { start, moves } = exhibit?.record ?? table.session.scene.value;
  expect(after(start, moves).piles).toEqual(position.piles);
  expect(page.buttons.length).toBeLessThanOrEqual(3);
  expect(new Set(page.labels).size).toBe(page.labels.length);
  expect(page.text + inWords(view.spoken ?? '')).not.toMatch(/undefined|\[object/);

  const advised = advisedMoves(advice ?? null);
  const played = (advice?.arrows ?? []).filter((arrow) => arrow.played).map((arrow) => arrow.move);
  const judged = [...(advice?.verdicts?.keys() ?? [])].map((each) => [each]);
  for (const line of [advised, played, ...judged])
    if (line.length > 0) expect(new Attempt(position).play(line).ok).toBe(true);
  for (const { card } of advice?.cards ?? []) expect(position.piles.flat().map(identityOf)).toContain(identityOf(card));
  // Whatever is drawn under a yes keeps the win.
  if (verdict === 'winnable' || verdict === 'unwinnable') expect(solve(after(position, advised)).verdict).toBe(verdict);
  // A chance is never given by the voice that has looked, nor a proof about unseen cards by the one that has not.
  if (view.chance !== undefined) expect(view.voice).not.toBe('all-seeing');
  if ((verdict === 'winnable' || verdict === 'unwinnable') && !page.mode && table.session.attempt.unseen.length > 0)
    expect(view.voice).toBe('all-seeing');
  if (table.selection.value) expect(position.piles[table.selection.value.pile]).not.toEqual([]);
}

function expectWayBack(page) {
  const { table } = page;
  const { position } = table.session.scene.value;
  if (table.paused.value) page.press('Resume');
  for (let presses = 0; table.exhibit.value; presses++) {
    expect(presses).toBeLessThan(2);
    table.act(table.view.value.wayOut.run);
  }
  expect(table.position.value).toBe(position);
  if (!page.mode) return;
  page.press('Back to my game');
  expect(visited.at(-1)).toBe('./');
}

const step = fc.tuple(
  fc.oneof(...Object.entries(ACTIONS).map(([name, [weight]]) => ({ arbitrary: fc.constant(name), weight }))),
  fc.noBias(fc.nat(999)),
);

test('the header, the message and the marks describe the cards on show, and there is a way back', async () => {
  refuseJobs((position) => cardsHome(position) <= ENDING);
  const property = fc.asyncProperty(
    fc.constantFrom('winnable', 'lost', 'hidden', 'hidden and lost', 'puzzle'),
    fc.array(step, { minLength: 1, maxLength: 60, size: 'max' }),
    async (kind, steps) => {
      await emptyPage();
      changeSettings({ introduced: ['crescent'] });
      const page = pageOf(kind);
      for (const [name, choice] of steps) {
        await ACTIONS[name][1](page, choice);
        await vi.dynamicImportSettled();
        // Most answers come before the next press.
        if (choice % 3 > 0) await answer(page, 500, choice);
        expectAboutCardsOnShow(page);
        if (page.mode || (page.table.exhibit.value && !page.table.paused.value))
          expect(page.table.view.value.wayOut).toBeDefined();
      }
      expectWayBack(page);
    },
  );
  await fc.assert(property, { seed: 1, endOnFailure: true, numRuns: process.env.DEMILUNE_TEST_ALL ? 100 : 16 });
  expect([...pressed.keys()].map((key) => key.split(' under ')[0])).toEqual(
    expect.arrayContaining(['Show a winning move', 'Close review', 'Show the answer', 'Resume', 'Take it back']),
  );
});
