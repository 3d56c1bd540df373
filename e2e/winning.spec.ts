import { expect, test } from '@playwright/test';
import { attemptFrom } from '../src/testing/positions.ts';
import { games, sample, winnable } from './support/games.ts';
import { playByKeyboard } from './support/gestures.ts';
import { SIZES, board, button, expectPosition, message, openRecord, play } from './support/table.ts';

test.use({ hasTouch: true });

for (const [index, game] of games.entries()) {
  // The two leading games are played whole by mouse. The others' last moves are played by finger on a phone.
  const [hand, played] = index < 2 ? (['mouse', Infinity] as const) : (['touch', 16] as const);

  test(`${game.title}: a shuffled deal is won by ${hand}, and turning or reloading keeps the win`, async ({ page }) => {
    const { moves, record } = winnable(game);
    if (hand === 'touch') await page.setViewportSize(SIZES.phone);
    const first = Math.max(0, moves.length - played);
    await openRecord(page, record(first));
    await play(page, moves.slice(first, -1), hand);
    await expect(board(page)).toHaveAttribute('data-state', 'playing');
    await page.setViewportSize(SIZES.sideways);
    await page.reload();
    await expectPosition(page, attemptFrom(record(moves.length - 1)).position);
    await play(page, moves.slice(-1), hand);
    await page.setViewportSize(SIZES.phone);
    await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await expect(message(page)).toContainText(`You won in ${moves.length} moves`);
    await page.reload();
    await expect(board(page)).toHaveAttribute('data-state', 'won');
  });

  if (!sample.includes(game)) continue;

  test(`${game.title}: the keyboard alone opens a game and wins it`, async ({ page }) => {
    const { moves, record } = winnable(game);
    for (const [from, to] of [
      [0, 8],
      [moves.length - 8, moves.length],
    ]) {
      await openRecord(page, record(from));
      while ((await page.locator('[data-slot]:focus').count()) === 0) await page.keyboard.press('Tab');
      await playByKeyboard(page, moves.slice(from, to));
      await expectPosition(page, attemptFrom(record(to)).position);
    }
    await expect(board(page)).toHaveAttribute('data-state', 'won');
    await page.keyboard.press('Control+z');
    await button(page, 'Finish').press('Enter');
    await expect(board(page)).toHaveAttribute('data-state', 'won');
  });
}
