import { expect, test } from '@playwright/test';
import { inSuit } from '../src/testing/table.ts';
import { openSketch, withSettings } from './support/games.ts';
import { drag } from './support/gestures.ts';
import {
  board,
  button,
  cards,
  expectPosition,
  message,
  open,
  play,
  pointOn,
  readBoard,
  slot,
  tapPile,
} from './support/table.ts';

test.use({ hasTouch: true });
test.beforeEach(({ page }) => withSettings(page));

const bothWays = {
  f3: inSuit('H', 'A2345'),
  f7: inSuit('H', 'KQJT987'),
  t1: '9C 5H 6H',
  t2: '4D 2C',
  t3: '5S KD',
  t4: '7S AD',
  t5: '',
};

test('"Loading game…" shows until the cards do', async ({ page }) => {
  let resolve = () => undefined;
  const promise = new Promise((done) => (resolve = done));
  await page.route('**/main-*.js', (route) => promise.then(() => route.continue()));
  await page.goto('crescent/', { waitUntil: 'commit' });
  await expect(page.getByText('Loading game…')).toBeVisible();
  resolve();
  await expect(page.locator('[data-pile^="t"]')).toHaveCount(96);
  await expect(page.getByText('Loading game…')).toHaveCount(0);
});

test('any card of a column selects its exposed card, marks where it can go, and a second tap cancels', async ({
  page,
}) => {
  await openSketch(page, 'crescent', bothWays);
  await tapPile(page, 't1', 3, 'touch');
  await expect(page.locator('[data-selected]')).toHaveAttribute('data-card', '6H');
  await expect(page.locator('[data-slot^="f"][data-target]')).toHaveCount(2);
  await expect(message(page)).toContainText('6 of Hearts selected');
  await tapPile(page, 't1', 1, 'touch');
  await expect(page.locator('[data-selected]')).toHaveCount(0);
  await expect(message(page)).toHaveText('Selection cancelled.');
});

test('a double or right click sends a card home, unless that is a real choice', async ({ page }) => {
  const after = await openSketch(page, 'crescent', bothWays);
  await cards(page, 't2').last().dblclick();
  await expectPosition(page, after('t2-f1'));
  await cards(page, 't1').last().click({ button: 'right' });
  await expect(message(page)).toContainText('fits both');
  await expectPosition(page, after('t2-f1'));
  await slot(page, 'f7').click();
  await expectPosition(page, after('t2-f1 t1-f7'));
});

test('a click that chose a destination is never the first half of a double click', async ({ page }) => {
  const after = await openSketch(page, 'crescent', { t1: '9C 2C', t2: '9D 3C' });
  await tapPile(page, 't1');
  const { x, y } = await pointOn(page, 't2');
  await page.mouse.dblclick(x, y);
  await expectPosition(page, after('t1-t2'));
});

test('a card let go on any foundation finds the one that fits, or asks which', async ({ page }) => {
  const after = await openSketch(page, 'crescent', bothWays);
  await drag(page, 't2-f8');
  await expectPosition(page, after('t2-f1'));
  await drag(page, 't1-f2');
  await expect(page.locator('[data-target]')).toHaveCount(2);
  await tapPile(page, 'f3');
  await expectPosition(page, after('t2-f1 t1-f3'));
});

test('Rotate counts down, is disabled at zero while cards still move, and Undo restores it', async ({ page }) => {
  const after = await openSketch(page, 'crescent', { t1: '9C 8C 2C 7D', t2: 'QD' });
  await expect(page.locator('[data-direction="up"]')).toHaveCount(4);
  await expect(page.locator('[data-direction="down"]')).toHaveCount(4);
  await button(page, 'Rotate piles').hover();
  await expect(cards(page, 't1').first()).toHaveAttribute('data-kin', 'surfacing');
  await expect(cards(page, 't2')).not.toHaveAttribute('data-kin');
  await play(page, 'rotate rotate rotate t1-f1');
  await expect(button(page, 'Rotate piles')).toBeDisabled();
  await expect(button(page, 'Rotate piles')).toContainText('0');
  await expectPosition(page, after('rotate rotate rotate t1-f1'));
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Rotate piles')).toContainText('1');
  await expectPosition(page, after('rotate rotate'));
});

test('the refusals that look like bugs explain themselves', async ({ page }) => {
  await openSketch(page, 'crescent', bothWays);
  await play(page, 't3-t4');
  await expect(message(page)).toContainText('wrap=on');
  await tapPile(page, 'f3');
  await expect(message(page)).toContainText('transfer=on');
  await play(page, 't1-t5');
  await expect(message(page)).toContainText('stays empty for good');
  await openSketch(page, 'spider', { t1: '' });
  await play(page, 'draw');
  await expect(message(page)).toContainText('while a pile is empty');
  await expect(slot(page, 't1')).toHaveAttribute('data-refused');
  await openSketch(page, 'great-wheel', { t1: '7D', t2: '8D' });
  await play(page, 't1-t2');
  await expect(message(page)).toContainText('closed until the stock is empty');
  await openSketch(page, 'canfield', { f1: '8C', t1: '7S', t2: '8D' }, { base: 'closed' });
  await play(page, 't1-t2');
  await expect(message(page)).toContainText('base rank');
  await expect(slot(page, 'f2')).toHaveAccessibleName(/starts with an 8/);
});

test('a refill and a finished run are seen to happen, by transforms alone, and described', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      (window.flown ??= []).push(`${this.getAttribute('data-pile')} ${Object.keys(frames!)}`);
      return animate.call(this, frames, timing);
    };
  });
  await openSketch(page, 'carousel', { t1: '2D' });
  await play(page, 't1-f2');
  await expect(message(page)).toContainText('Pile 1 is refilled with 4 cards from the stock');
  expect((await page.evaluate(() => window.flown)).toSorted()).toEqual([
    'f2 transform',
    ...Array(4).fill('t1 transform'),
  ]);
  await openSketch(page, 'spider', { t1: `<5D> ${inSuit('H', 'KQJT98765432')}`, t2: '9C AH' });
  await play(page, 't2-t1');
  await expect(message(page)).toContainText(
    'A finished run leaves pile 1 for a foundation. The 5 of Diamonds turns up.',
  );
  expect((await page.evaluate(() => window.flown)).filter((flight) => flight === 'f1 transform')).toHaveLength(13);
});

test('Forty Thieves ferries a run through the gaps in one gesture and one Undo', async ({ page }) => {
  const sketch = { t1: 'KC 7H 6H 5H', t2: '8H', t3: '', t4: '' };
  const after = await openSketch(page, 'forty-thieves', sketch);
  await drag(page, 't1-t2x3');
  await expectPosition(page, after('t1-t3 t1-t4 t1-t2 t4-t2 t3-t2'));
  await button(page, 'Undo').click();
  await expectPosition(page, after());
  await play(page, 't1-t3x3');
  await expect(message(page)).toContainText('needs 2 other empty piles');
});

test('a waste of three fans out, and an empty stock shows that it can be turned over', async ({ page }) => {
  await openSketch(page, 'canfield', { f1: '8C', s: '2D 3D 4D', w: '…' });
  await play(page, 'draw');
  const corners = await cards(page, 'w').evaluateAll((all) => all.slice(-3).map((card) => card.style.transform));
  expect(new Set(corners).size).toBe(3);
  await expect(slot(page, 's')).toHaveAccessibleName(/turns the waste over/);
  await expect(slot(page, 'r')).toContainText('13');
});

test('a stuck game says so and offers Undo, Restart and New', async ({ page }) => {
  const dead = Object.fromEntries(Array.from({ length: 14 }, (_, index) => [`t${index + 3}`, '']));
  await openSketch(page, 'crescent', { ...dead, rotations: '0', t1: '… 9D', t2: '7S 2C' });
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
  await play(page, 't2-f1');
  await expect(board(page)).toHaveAttribute('data-state', 'stuck');
  await expect(message(page)).toContainText('stuck');
  const offers = page.getByRole('group', { name: 'The game is stuck' });
  for (const name of ['Restart', 'New']) await expect(offers.getByRole('button', { name })).toBeVisible();
  await offers.getByRole('button', { name: 'Undo' }).click();
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
});

test('the deal number and the move count show, and a click without a pointer plays too', async ({ page }) => {
  await open(page, 'carousel/?deal=1234');
  const before = await readBoard(page);
  await slot(page, 's').dispatchEvent('click');
  await expect(page.locator('.tally')).toContainText('Deal 1234 1 move');
  expect(await readBoard(page)).not.toEqual(before);
});

test('a browser too old to deal is told so', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'ResizeObserver'));
  await page.goto('crescent/');
  await expect(page.getByText('The game could not start')).toBeVisible();
});
