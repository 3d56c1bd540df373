import { expect, test, type Page } from '@playwright/test';
import { turningPoint } from '../src/testing/turning-point.ts';
import { STUCK, ask, expectArrows, openGame, press } from './support/coach.ts';
import { withSettings } from './support/games.ts';
import { SIZES, open } from './support/table.ts';

test.use({ viewport: SIZES.phone });
test.beforeEach(({ page }) => withSettings(page));

/** The cards whose ranks the arrows change by more than a tint, found from pictures with them and without. */
async function coveredRanks(page: Page) {
  const pictures = [];
  for (const visibility of ['hidden', 'visible']) {
    await page.locator('.arrows').evaluate((arrows, value) => (arrows.style.visibility = value), visibility);
    pictures.push([...(await page.screenshot())]);
  }
  return page.evaluate(async (files) => {
    const [bare, drawn] = await Promise.all(
      files.map(async (bytes) => {
        const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d')!;
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return canvas;
      }),
    );
    const faces = document.querySelectorAll<HTMLElement>('[data-card]:not([data-card="back"], [aria-hidden])');
    return [...faces].flatMap((card) => {
      const { x, y } = card.getBoundingClientRect();
      const [before, after] = [bare, drawn].map((canvas) => canvas.getImageData(x + 5, y + 5, 10, 10).data);
      return before.some((value, at) => Math.abs(value - after[at]) > 70) ? card.dataset.card : [];
    });
  }, pictures);
}

test('a plan’s arrows leave the ranks of a crowded table readable', async ({ page }) => {
  await open(page, 'freecell/?deal=1');
  await ask(page, 'winnable');
  await press(page, 'Show a winning move');
  await page.locator('[data-arrow]').first().waitFor();
  await expect.poll(() => coveredRanks(page)).toEqual([]);
});

test('so do the two arrows of a review, and their tags', async ({ page }) => {
  await openGame(page, turningPoint(STUCK));
  await press(page, 'Review');
  await press(page, 'Show the better move');
  await expectArrows(page, ['!t1-f3', 't1-f7']);
  await expect(page.locator('.arrows text')).toHaveText(['Better', 'Played']);
  await expect.poll(() => coveredRanks(page)).toEqual([]);
});
