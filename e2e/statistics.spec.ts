import { expect, test } from '@playwright/test';
import { attemptFrom, randomPlay, variantNamed } from '../src/testing/positions.ts';
import { savedPlay, winAt } from '../src/testing/saved-games.ts';
import { oneFromWinning } from './support/games.ts';
import {
  expectFigures,
  expectNoSidewaysScroll,
  expectStatistics,
  logOf,
  outcome,
  store,
  stored,
} from './support/stored.ts';
import {
  board,
  button,
  expectAccessible,
  expectPosition,
  open,
  openFromMenu,
  openRecord,
  play,
} from './support/table.ts';

const carousel = variantNamed('carousel');
const { record, move } = oneFromWinning(carousel);

test('only a game that was played and then left counts as lost', async ({ page }) => {
  await open(page, 'carousel/?deal=1');
  await button(page, 'New').click();
  await play(page, 'draw');
  await expectStatistics(page, { Played: '0', 'Win rate': 'none yet' });
  await button(page, 'New').click();
  await expectStatistics(page, { Played: '1', Won: '0', 'Win rate': '0%' });
});

test('a record that is already won adds no win, even by Undo and the last move again', async ({ page }) => {
  await openRecord(page, `${record}moves: ${move}`);
  await button(page, 'Undo').click();
  await play(page, move);
  await expect(board(page)).toHaveAttribute('data-state', 'won');
  await expectStatistics(page, { Played: '0', Won: '0' });
});

test('a win records its help, and Replay adds nothing to it', async ({ page }) => {
  await openRecord(page, record);
  await button(page, 'Hint').click();
  await page.locator('[data-hinted]').first().waitFor();
  await play(page, move);
  const dialog = await openFromMenu(page, 'Statistics');
  await expect(dialog.getByRole('listitem')).toContainText('with Hint');
  await button(page, 'Replay').click();
  await expectPosition(page, attemptFrom(record).position);
  await play(page, move);
  await expect(board(page)).toHaveAttribute('data-state', 'won');
  await expectStatistics(page, { Played: '1', Won: '1', 'Wins without help': '0' });
});

test('Review shows a past game and leaves the game in progress alone', async ({ page }) => {
  await store(page, { attempts: logOf([savedPlay(carousel, 4, 6)]) });
  await open(page, 'carousel/?deal=1');
  await (await openFromMenu(page, 'Statistics')).getByRole('button', { name: 'Review deal 4' }).click();
  await page.getByRole('slider').press('End');
  await expectPosition(page, randomPlay(carousel, 4, 6).position);
  expect(await stored(page, 'tables')).toMatchObject([{ current: { start: 1 }, replaced: null }]);
});

test('10,000 attempts are summed by rules and paged on a phone, past a damaged one', async ({ page }) => {
  const [usual, two] = [{}, { suits: '2' }].map((options) => savedPlay(variantNamed('spider', options), 1, 4));
  const attempts = Array.from({ length: 10_000 }, (_, index) => ({
    ...(index < 100 ? two : usual),
    id: String(index),
    start: index + 1,
    changed: index,
    win: index % 4 > 0 ? winAt(index, { seconds: 20_000 - index }) : null,
  }));
  await page.setViewportSize({ width: 360, height: 640 });
  await store(page, { attempts: { ...logOf(attempts), 'spider/damaged': 'rubbish' } });
  await open(page, 'spider/');
  const dialog = await openFromMenu(page, 'Statistics');
  await expectFigures(dialog, { Played: '9,900', 'Win rate': '75%', 'Longest streak': '3', 'Best time': '2:46:41' });
  await expect(outcome(page)).toContainText('set aside');
  await expect(dialog.getByRole('img', { name: /not won, won, won, won$/ })).toBeVisible();
  await button(page, 'Earlier').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await expect(dialog.getByRole('listitem').first()).toContainText('deal 9990');
  await expectAccessible(page, 'dialog');
  await expectNoSidewaysScroll(dialog);
  await dialog.getByLabel('Rules').selectOption({ label: 'Two suits' });
  await expectFigures(dialog, { Played: '100', Won: '75' });
});
