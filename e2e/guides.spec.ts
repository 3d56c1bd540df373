import { expect, test } from '@playwright/test';
import { games } from '../src/games/index.ts';
import { board, expectAccessible, open } from './support/table.ts';

test.describe('without JavaScript, on a narrow phone', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });

  test('every guide can be read, pictures and all, with no sideways scrolling', async ({ page }) => {
    for (const { id, title } of games) {
      await page.goto(`${id}/`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${title} Solitaire`);
      await expect(page.locator('#guide figure .card').first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(360);
    }
  });

  test('a related game is one link away', async ({ page }) => {
    await page.goto('crescent/');
    await page.locator('#guide').getByRole('link', { name: 'Forty Thieves' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Forty Thieves Solitaire');
  });
});

test('the rules follow the options of the game on the table', async ({ page }) => {
  const rule = (words: string) => page.locator('#guide').getByText(words);
  await open(page, 'crescent/?deal=1&wrap=on');
  await expect(rule('Ace and King are neighbours on the piles')).toBeVisible();
  await expect(rule('Ace and King are not neighbours')).toBeHidden();
  await expect(rule('A card on a foundation stays there')).toBeVisible();
  await expect(rule('may cross to the other foundation')).toBeHidden();
});

test('the guide with every kind of illustration meets WCAG 2.2 AA', async ({ page }) => {
  await open(page, 'crescent/?deal=1');
  await expect(page.locator('#guide').getByRole('row', { name: 'Never 4 of Clubs and 9 of Diamonds' })).toBeVisible();
  await expectAccessible(page, '#guide');
});

test('from anywhere in a guide, one tap leads back to the table', async ({ page }) => {
  await open(page, 'freecell/?deal=1');
  const back = page.getByRole('link', { name: 'Back to the table' });
  await page.getByRole('heading', { name: 'Questions' }).scrollIntoViewIfNeeded();
  await expect(back).toBeInViewport();
  await back.click();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-slot]:focus')).toHaveCount(1);
  await expect(page).toHaveURL(/freecell\/$/);
});
