import { expect, test, type Page } from '@playwright/test';
import { inSuit } from '../src/testing/table.ts';
import { openSketch, withSettings } from './support/games.ts';
import { board, cards, open, openFromMenu, play, slot } from './support/table.ts';

const FACE_UP = '[data-card]:not([data-card="back"])';
const BITMAP = /^url\("data:image\/png/;
const SVG = /^url\("data:image\/svg/;

/** Court figures and numbers of each suit. */
const SAMPLE = { t1: 'JC', t2: 'JD 7S', t3: 'QH', t4: 'QS', t5: 'QD', t6: 'JS', t7: '2S TH', t8: 'AC 9D' };

async function bitmapsShown(page: Page) {
  await expect(page.locator(FACE_UP).first()).toHaveCSS('background-image', BITMAP);
}

/** The share of two screenshots' pixels that plainly differ. */
function difference(page: Page, shots: Buffer[]): Promise<number> {
  return page.evaluate(
    async (pictures) => {
      const [one, other] = await Promise.all(
        pictures.map(async (picture) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let differing = 0;
      for (let at = 0; at < one.length; at++) if (Math.abs(one[at] - other[at]) > 96) differing++;
      return differing / one.length;
    },
    shots.map((shot) => shot.toString('base64')),
  );
}

// Above one pixel to one, the two round a figure's edges differently.
for (const [deviceScaleFactor, look, allowance] of [
  [1, {}, 0.0005],
  [1.25, { fourColours: true }, 0.004],
  [2, { faces: 'traditional' }, 0.004],
] as const) {
  test.describe(`at ${deviceScaleFactor} pixels to one`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1024, height: 768 } });

    test('the bitmaps show what the SVG faces show, which stay if the bitmaps cannot be had', async ({ page }) => {
      await withSettings(page, look);
      await openSketch(page, 'carousel', SAMPLE);
      await bitmapsShown(page);
      await expect(board(page).locator('.card-court')).toHaveCount(0);
      const drawn = await board(page).screenshot();
      await page.route('**/bitmaps-*.js', (route) => route.abort());
      await openSketch(page, 'carousel', SAMPLE);
      await expect.poll(async () => difference(page, [drawn, await board(page).screenshot()])).toBeLessThan(allowance);
      await expect(cards(page, 't1')).toHaveCSS('background-image', SVG);
    });
  });
}

test('the bitmaps are drawn again for another deck and for another window', async ({ page }) => {
  const image = () => cards(page, 't1').evaluate((card) => getComputedStyle(card).backgroundImage);
  const drawnAgainAfter = async (change: () => Promise<void>) => {
    await bitmapsShown(page);
    const before = await image();
    await change();
    await expect.poll(async () => (await image()).replace(before, '')).toMatch(BITMAP);
  };
  await openSketch(page, 'carousel', SAMPLE);
  await drawnAgainAfter(async () => (await openFromMenu(page, 'Settings')).getByLabel(/four/i).check());
  await drawnAgainAfter(() => page.setViewportSize({ width: 800, height: 600 }));
});

test('a page that is magnified by a pinch goes back to SVG', async ({ page }) => {
  await openSketch(page, 'carousel', SAMPLE);
  await bitmapsShown(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await expect(cards(page, 't1')).toHaveCSS('background-image', SVG);
  await browser.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  await bitmapsShown(page);
});

test('cards whose figures fail to arrive keep their SVG, and can be played', async ({ page }) => {
  await page.route('**/queen-hearts-*.svg', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed', (request) => request.resourceType() === 'fetch');
  await openSketch(page, 'carousel', { t1: '2D', t2: '9C' });
  await failed;
  await play(page, 't1-f2');
  await expect(cards(page, 'f2')).toHaveAttribute('data-card', '2D');
  await expect(cards(page, 't2')).toHaveCSS('background-image', SVG);
});

test('the shrunken cards of a squeezed pile stay SVG', async ({ page }) => {
  await openSketch(page, 'spider', { t1: `${inSuit('H', 'KQJT98765432')} ${inSuit('S', 'KQJT98765432')}` });
  await expect(cards(page, 't1').last()).toHaveCSS('background-image', BITMAP);
  await expect(cards(page, 't1').first()).toHaveCSS('background-image', SVG);
});

test('a card that shifts within its pile stays beneath those that lie on it', async ({ page }) => {
  await open(page, 'greater-wheel/?deal=1');
  const topmost = await slot(page, 't1').evaluate((pile) => {
    const all = [...pile.querySelectorAll('[data-card]')];
    const [under, exposed] = all.slice(-2);
    under.toggleAttribute('data-flying');
    under.animate({ transform: ['translate(0, 1px)', 'none'] }, 1000).pause();
    const { x, y } = exposed.getBoundingClientRect();
    return document.elementFromPoint(x + 10, y + 10) === exposed;
  });
  expect(topmost).toBe(true);
});

test('a card that has landed leaves no animation, hides no mark, and comes down at the next tap', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, 'greater-wheel/?deal=1');
  await play(page, 'draw');
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(page.locator('[data-flying]')).toHaveCount(0);
  const countIsOnTop = await slot(page, 'w')
    .locator('.badge')
    .evaluate((badge: HTMLElement) => {
      badge.style.pointerEvents = 'auto';
      const { x, y, width } = badge.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + 3) === badge;
    });
  expect(countIsOnTop).toBe(true);
  await cards(page, 't1').last().click();
  await expect(cards(page, 'w').last()).toHaveCSS('z-index', 'auto');
});

test('the cards of a run come down as they land, and lie in their order', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openSketch(page, 'spider', { t1: '8H 7H 6H', t2: '9S' });
  await play(page, 't1-t2x3');
  await expect(cards(page, 't2')).toHaveCount(4);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(cards(page, 't2').nth(2)).toHaveCSS('z-index', 'auto');
});
