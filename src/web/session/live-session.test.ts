import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import backup from '../../../e2e/fixtures/backup-format-1.json';
import { DRAW } from '../../core/model/move.ts';
import { formatPosition } from '../../record/format.ts';
import { everyVariant, movesFrom, randomPlay, variantNamed } from '../../testing/positions.ts';
import { savedPlay } from '../../testing/saved-games.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { numberedAttempt } from './deals.ts';
import { LiveSession } from './live-session.ts';
import { Notices } from './notices.ts';
import { restore, snapshot } from './snapshot.ts';

const canfield = variantNamed('canfield');
const won = backup.attempts.find(({ win }) => win);
const winningLine = movesFrom(canfield, won.steps);

function open(attempt = numberedAttempt(canfield, won.start)) {
  const keeper = { save: vi.fn(), refresh: vi.fn(), setAside: vi.fn() };
  const opening = { attempt, current: snapshot(attempt, {}), replaced: null, kind: 'dealt' };
  const session = new LiveSession(keeper, new Notices(), opening);
  return { session, keeper, saved: () => keeper.save.mock.lastCall[0], replaced: () => keeper.save.mock.lastCall[1] };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { visibilityState: 'visible' });
});
afterEach(() => vi.useRealTimers());

describe('the clock', () => {
  test('waits for the first move and stops while the page is hidden', () => {
    const { session, saved } = open();
    vi.advanceTimersByTime(5000);
    session.play([DRAW]);
    vi.advanceTimersByTime(3000);
    session.setVisible(false);
    expect(saved().milliseconds).toBe(3000);
    vi.advanceTimersByTime(60_000);
    session.setVisible(true);
    vi.advanceTimersByTime(1000);
    expect(session.seconds.value).toBe(4);
  });

  test('ignores a change to the time of day', () => {
    const { session, saved } = open();
    session.play([DRAW]);
    const { changed } = saved();
    vi.setSystemTime(Date.now() - 3_600_000);
    session.play([DRAW]);
    expect(saved().milliseconds).toBe(0);
    expect(saved().changed).toBeGreaterThan(changed);
  });
});

describe('a win', () => {
  test('stops the clock, takes at least a second, and stands through Undo, Restart and winning again', () => {
    const { session, saved } = open();
    session.noteAid('hint');
    for (const move of winningLine) session.play([move]);
    const first = saved();
    expect(first.win).toMatchObject({ seconds: 1, moves: winningLine.length, aids: ['hint'] });
    vi.advanceTimersByTime(9000);
    expect(session.seconds.value).toBe(0);
    session.undo();
    session.restart();
    session.seek(Infinity);
    expect(saved()).toMatchObject({ id: first.id, win: first.win, finished: true });
  });

  test('that came ready made is practice', () => {
    const attempt = numberedAttempt(canfield, won.start);
    for (const move of winningLine) attempt.play([move]);
    const { session, saved } = open(attempt);
    session.undo();
    session.redo();
    expect(saved()).toMatchObject({ played: false, win: null, origin: { practice: true } });
  });
});

test.each([
  ['Undo', (session) => session.undo()],
  ['Restart', (session) => session.restart()],
  ['seeking back', (session) => session.seek(0)],
])('%s is noted as help only when it takes a move back', (_, act) => {
  const { session } = open();
  act(session);
  session.play([DRAW]);
  expect(session.aids.value).toEqual([]);
  act(session);
  expect(session.aids.value).toEqual(['undo']);
});

describe('a replaced game', () => {
  test('outlasts untouched deals, and comes back with its clock and its Redo', async () => {
    const { session, replaced } = open();
    session.play([DRAW]);
    session.play([DRAW]);
    session.undo();
    vi.advanceTimersByTime(7000);
    session.beginShuffled();
    session.beginShuffled();
    expect(session.seconds.value).toBe(0);
    session.bringBack();
    await vi.advanceTimersByTimeAsync(0);
    expect(session.scene.value.attempt).toMatchObject({ deal: won.start, cursor: 1, steps: [[DRAW], [DRAW]] });
    expect(session.seconds.value).toBe(7);
    expect(replaced()).toBeNull();
  });

  test('changes places with a game that has been played since', async () => {
    const { session, saved, replaced } = open();
    session.play([DRAW]);
    session.beginShuffled();
    session.play([DRAW]);
    const second = saved().id;
    session.bringBack();
    await vi.advanceTimersByTimeAsync(0);
    expect([saved().start, replaced().id]).toEqual([won.start, second]);
  });

  test('is set aside if it is damaged, and the table stays as it is', async () => {
    const { session, keeper } = open();
    const damaged = savedPlay(canfield, 2, 3, { steps: 'f1-f2' });
    keeper.onClash(damaged);
    session.bringBack();
    await vi.advanceTimersByTimeAsync(0);
    expect(keeper.setAside).toHaveBeenCalledWith(damaged);
    expect([session.scene.value.attempt.deal, session.canBringBack.value]).toEqual([won.start, false]);
  });
});

describe('a Daily', () => {
  test('dealt again before it is won is the same attempt, restarted', async () => {
    const { session, saved } = open();
    await session.beginDaily('2026-12-01');
    session.play([DRAW]);
    vi.advanceTimersByTime(4000);
    const { id } = saved();
    await session.beginDaily('2026-12-01');
    expect(saved()).toMatchObject({ id, steps: '', milliseconds: 4000, aids: ['undo'] });
    await session.beginDaily('2026-12-02');
    expect(saved().id).not.toBe(id);
  });

  test('that is slow to load does not replace a move made since', async () => {
    const { session, saved } = open();
    const loading = session.beginDaily('2026-12-01');
    session.play([DRAW]);
    await loading;
    expect(saved()).toMatchObject({ start: won.start, steps: 'draw' });
  });
});

test.each(everyVariant)('%s is restored with its steps, from a deal or from a position', async (_, variant) => {
  const source = randomPlay(variant, 11, 24);
  for (const attempt of [new Attempt(source.start, 11), new Attempt(source.start)]) {
    for (let at = 0; at < source.moves.length; at += 3) attempt.play(source.moves.slice(at, at + 3));
    attempt.undo();
    const restored = await restore(variant.game, snapshot(attempt, {}));
    expect([restored.steps, restored.cursor, restored.deal]).toEqual([attempt.steps, attempt.cursor, attempt.deal]);
    expect(formatPosition(restored.position)).toBe(formatPosition(attempt.position));
  }
});

test.each([
  { steps: 'draw rotate' },
  { steps: 'draw+' },
  { cursor: 9 },
  { start: 0 },
  { start: 'x' },
  { game: 'spider' },
])('a saved game with %j is damaged', async (patch) =>
  expect(await restore(canfield.game, savedPlay(canfield, 1, 2, patch))).toBeNull(),
);
