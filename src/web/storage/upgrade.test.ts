// The fixture is all that version 1.0 stored, and the figures that it showed, after some games in a real browser.

import { beforeEach, expect, test } from 'vitest';
import written from '../../../e2e/fixtures/written-by-1.0.json';
import { variantNamed } from '../../testing/positions.ts';
import { emptyBrowser, historyOf, loadBackup, openTab, pastGamesOf, settled } from '../../testing/tabs.ts';
import { formatDuration } from '../session/duration.ts';
import { summarise, unfinishedGames } from '../statistics/summary.ts';
import { logKey } from './log.ts';
import { settings } from './settings.ts';
import { transact } from './transaction.ts';
import { unsavedChanges } from './unsaved.ts';

const canfield = variantNamed('canfield').game;
const spider = variantNamed('spider').game;

async function install() {
  Object.assign(localStorage, written.localStorage);
  await transact(async (transaction) => {
    for (const table of written.tables) transaction.put('tables', table.current.game, table);
    for (const attempt of written.attempts) transaction.put('attempts', logKey(attempt), attempt);
  });
}

beforeEach(emptyBrowser);

test.each([
  ['the browser', install],
  ['a backup', () => loadBackup(JSON.stringify(written.backup))],
])('what version 1.0 left in %s has the same figures, and its lost games can be resumed', async (_, arrive) => {
  await arrive();
  const past = await pastGamesOf(canfield);
  const { played, won, unaided, bestSeconds, fewestMoves } = summarise(past);
  expect(written.figures).toMatchObject({
    Played: String(played),
    Won: String(won),
    'Wins without help': String(unaided),
    'Best time': formatDuration(bestSeconds),
    'Fewest moves': String(fewestMoves),
  });

  const { session } = await openTab(canfield);
  expect(session.scene.value).toMatchObject({ deal: 3, cursor: 2 });
  await settled(session.bringBack());
  expect(session.scene.value).toMatchObject({ deal: 2, cursor: 2 });
  await session.beginDaily('2026-12-02');
  expect(session.scene.value).toMatchObject({ origin: { daily: '2026-12-02' }, cursor: 1 });
  await session.resume(unfinishedGames(past)[0].saved);
  expect(session.scene.value).toMatchObject({ deal: 9, cursor: 2, canRedo: true });
  expect(session.notice.value).toBeNull();
});

test('its backup brings its settings', async () => {
  await loadBackup(JSON.stringify(written.backup));
  expect(settings.value.fourColours).toBe(true);
});

test('a move that it had no time to store is stored', async () => {
  await install();
  const tab = await openTab(spider);
  await tab.wake();
  expect([tab.session.attempt.cursor, unsavedChanges('spider')]).toEqual([2, []]);
  expect((await historyOf(spider)).attempts).toMatchObject([{ steps: 'draw draw' }]);
});
