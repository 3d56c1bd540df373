import { expect, test, type Page } from '@playwright/test';
import { inSuit } from '../src/testing/table.ts';
import { openSketch, withSettings } from './support/games.ts';
import {
  board,
  button,
  cards,
  expectPosition,
  message,
  open,
  openFromMenu,
  play,
  slot,
  tapPile,
} from './support/table.ts';

async function turnOn(page: Page, ...labels: string[]) {
  const dialog = await openFromMenu(page, 'Settings');
  for (const label of labels) await dialog.getByLabel(label).first().click();
  await button(page, 'Close').click();
}

test('the look changes at once and is kept', async ({ page }) => {
  await open(page, 'carousel/?deal=1');
  const [stock, card] = [await slot(page, 's').boundingBox(), await cards(page, 't1').first().boundingBox()];
  await turnOn(page, 'Dark', 'Four colours', 'Left-handed', 'Large cards', 'Show the clock');
  for (const again of [false, true]) {
    if (again) await open(page, 'carousel/');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'midnight');
    await expect(page.locator('html')).toHaveAttribute('data-deck', 'four');
    await expect(page.getByRole('timer')).toHaveCount(0);
    expect((await slot(page, 's').boundingBox())!.x).toBeLessThan(stock!.x / 2);
    expect((await cards(page, 't1').first().boundingBox())!.width).toBeGreaterThan(card!.width);
  }
});

test('one tap moves a card, but leaves a real choice to the player, and a double click moves only one', async ({
  page,
}) => {
  const after = await openSketch(page, 'crescent', {
    f3: inSuit('H', 'A2345'),
    f7: inSuit('H', 'KQJT987'),
    t1: '9C 6H',
    t2: '3C 2C',
  });
  await turnOn(page, 'One-tap moves');
  await cards(page, 't2').last().dblclick();
  await expectPosition(page, after('t2-f1'));
  await tapPile(page, 't1');
  await expect(message(page)).toContainText('fits both');
});

test('pointing at a card shows its twin and the cards needed next, and moves nothing', async ({ page }) => {
  const after = await openSketch(page, 'crescent', { t1: '2H 9C 6H', t2: '6H 5S' });
  await cards(page, 't1').last().hover();
  await expect(page.locator('[data-kin]')).toHaveCount(0);
  await turnOn(page, 'Show twins');
  await cards(page, 't1').last().hover();
  await expect(page.locator('[data-kin="twin"]')).toHaveAttribute('data-pile', 't2');
  const needed = await page.locator('[data-kin="needed"]').evaluateAll((all) => all.map((card) => card.dataset.card));
  expect(needed.toSorted()).toEqual(['2H', '2H', 'QH', 'QH']);
  await expectPosition(page, after());
});

test('moves make a sound only when asked to', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => undefined;
  });
  await open(page, 'carousel/?deal=1');
  await play(page, 'draw');
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await turnOn(page, 'Soft sounds');
  await expect.poll(() => play(page, 'draw').then(() => page.evaluate(() => window.notes))).toBeGreaterThan(0);
});

test('rule options apply from the next deal', async ({ page }) => {
  await open(page, 'spider/?deal=1');
  const dialog = await openFromMenu(page, 'Rule options');
  await dialog.getByLabel('One suit').click();
  await expect(page.locator('.tally')).not.toContainText('suits=1');
  await dialog.getByRole('button', { name: 'Deal with these rules' }).click();
  await expect(page.locator('.tally')).toContainText('suits=1');
  await expect(page.locator('[data-card$="S"]')).toHaveCount(10);
});

test('a first visit is guided on the real board, without moving it, and not again', async ({ page }) => {
  const after = await openSketch(page, 'carousel', { t1: '9C AC' });
  const place = await board(page).boundingBox();
  await expect(message(page)).toContainText('Try a move: select the Ace of Clubs, then the Aces foundation.');
  await expect(page.locator('[data-spotlit]')).toHaveCount(2);
  await play(page, 't1-f1');
  await expect(message(page)).toContainText('Get every card to the foundations');
  await button(page, 'Skip tips').click();
  await expect(page.locator('[data-spotlit]')).toHaveCount(0);
  await expectPosition(page, after('t1-f1'));
  expect(await board(page).boundingBox()).toEqual(place);
  await open(page, 'carousel/?deal=2');
  await expect(message(page)).toContainText('Deal 2.');
  await expect(message(page)).not.toContainText('Try a move');
});

test('nothing is animated for a player who asked for less motion', async ({ page }) => {
  await withSettings(page, { animation: 'slow' });
  await open(page, 'spider/?deal=1');
  await play(page, 'draw');
  await expect(cards(page, 't1')).toHaveCount(7);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
