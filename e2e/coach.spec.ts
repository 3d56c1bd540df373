import { expect, test, type Page } from '@playwright/test';
import { attemptFrom } from '../src/testing/positions.ts';
import { turningPoint } from '../src/testing/turning-point.ts';
import { SIZES, SMALL_SIZES, board, button, expectAccessible, expectPosition, message } from './support/table.ts';
import { open, openFromMenu, openRecord, play, readBoard } from './support/table.ts';

const WORKER = /\/worker-[\w-]+\.js$/;
const LOST = 't2-f4 t3-f2 t1-f3 t2-f4';
const STUCK = `${LOST} t2-f4 t3-f2 t3-f2`;
/** Makes the worker's time run out before it has looked at anything. */
const HURRIED = 'let now = 0; performance.now = () => (now += 1e6);';

const panel = (page: Page) => page.getByRole('region', { name: 'Coach' });
const verdict = (page: Page) => page.locator('[data-verdict]');
const press = (page: Page, name: string) => panel(page).getByRole('button', { name }).click();
const expectVerdict = (page: Page, value: string) => expect(verdict(page)).toHaveAttribute('data-verdict', value);
const expectAfter = (page: Page, moves: string) => expectPosition(page, attemptFrom(turningPoint(moves)).position);

async function ask(page: Page, answer: string) {
  await button(page, 'Can I still win?').click();
  await expectVerdict(page, answer);
}

function withSettings(page: Page, settings: object) {
  const stored = JSON.stringify({ format: 1, ...settings });
  return page.addInitScript((text) => location.host && localStorage.setItem('demilune.settings', text), stored);
}

/** Runs some lines in the real worker, ahead of its own. */
function beforeWorker(page: Page, lines: string) {
  return page.route(WORKER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${lines}}\n${await response.text()}` });
  });
}

/** Keeps the worker from loading until the returned function is called. */
async function holdWorker(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(WORKER, (route) => released.then(() => route.continue()));
  return release;
}

test.describe('Can I still win?', () => {
  test('loads no worker until asked, then answers for a whole deal and owns up to the hidden cards', async ({
    page,
  }) => {
    await open(page, 'carousel/?deal=1');
    await play(page, 'draw');
    expect(page.workers()).toHaveLength(0);
    await expect(panel(page)).toHaveCount(0);
    await ask(page, 'winnable');
    expect(page.workers()).toHaveLength(1);
    await expect(verdict(page)).toContainText('I looked at the hidden cards');
    await expect(page.getByRole('status')).toContainText('can still be won');
    await press(page, 'Close the Coach');
    await expect(panel(page)).toHaveCount(0);
  });

  test('drops its answer when the cards move, and one that arrives late', async ({ page }) => {
    const release = await holdWorker(page);
    await openRecord(page, turningPoint());
    await ask(page, 'thinking');
    await play(page, 't1-f3');
    release();
    await expect(verdict(page)).toHaveCount(0);
    await ask(page, 'unwinnable');
    await expect(verdict(page)).not.toContainText('hidden');
    await button(page, 'Undo').click();
    await expect(verdict(page)).toHaveCount(0);
  });

  test('can be stopped, and then think longer', async ({ page }) => {
    const release = await holdWorker(page);
    await openRecord(page, turningPoint());
    await ask(page, 'thinking');
    await press(page, 'Stop');
    await expectVerdict(page, 'unknown');
    await expect(button(page, 'Back to last winnable')).toBeFocused();
    release();
    await press(page, 'Think longer');
    await expectVerdict(page, 'winnable');
  });

  test('answers after every move once the setting is on', async ({ page }) => {
    await openRecord(page, turningPoint());
    await (await openFromMenu(page, 'Settings')).getByLabel('Say after every move').check();
    await page.keyboard.press('Escape');
    await expectVerdict(page, 'winnable');
    await play(page, 't1-f3');
    await expectVerdict(page, 'unwinnable');
    await button(page, 'Undo').click();
    await expectVerdict(page, 'winnable');
  });
});

test.describe('the winning line', () => {
  for (const autoMove of [false, true]) {
    test(`wins for a player who follows the marks, with auto-move ${autoMove ? 'on' : 'off'}`, async ({ page }) => {
      await withSettings(page, { autoMove });
      await openRecord(page, turningPoint());
      await ask(page, 'winnable');
      // The line is kept, so no further search is needed.
      await page.workers()[0].evaluate(() => close());
      for (let asked = 0; asked < 20 && (await board(page).getAttribute('data-state')) !== 'won'; asked++) {
        await press(page, 'Show a winning move');
        await expect(message(page)).toContainText('A winning move: move the');
        const from = await page.locator('[data-hinted][data-pile^=t]').getAttribute('data-pile');
        const to = await page.locator('[data-hinted][data-slot^=f]').getAttribute('data-slot');
        await play(page, `${from}-${to}`);
      }
      await expect(board(page)).toHaveAttribute('data-state', 'won');
      await expect(page.getByText('with the Coach')).toBeVisible();
    });
  }

  test('is played out, with pause and step', async ({ page }) => {
    await page.clock.install();
    await openRecord(page, turningPoint());
    await ask(page, 'winnable');
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, 'Play it out');
    await page.clock.runFor(1700);
    await press(page, 'Pause');
    await page.clock.runFor(5000);
    await expect(panel(page)).toContainText('18 moves to go');
    await press(page, 'Step');
    await expect(panel(page)).toContainText('17 moves to go');
    await press(page, 'Carry on');
    await page.clock.runFor(20_000);
    await expect(board(page)).toHaveAttribute('data-state', 'won');
  });
});

test.describe('Back to last winnable', () => {
  test('is offered on a stuck game, names the losing move, and leaves Redo', async ({ page }) => {
    await openRecord(page, turningPoint(STUCK));
    await button(page, 'Back to last winnable').click();
    await expectVerdict(page, 'winnable');
    await expectAfter(page, 't2-f4 t3-f2');
    await expect(message(page)).toContainText(/Move 3 \(6 of Hearts to .*\) is proved to have lost the game/);
    await button(page, 'Redo').click();
    await expectAfter(page, 't2-f4 t3-f2 t1-f3');
  });

  test('claims no loss that it has not proved', async ({ page }) => {
    await openRecord(page, turningPoint('t2-f4'));
    await ask(page, 'winnable');
    await page.workers()[0].evaluate(`{${HURRIED}}`);
    await play(page, 't1-f3 t3-f2');
    await ask(page, 'unknown');
    await press(page, 'Back to last winnable');
    await expect(message(page)).toContainText(/No win was found after move 2 .*not proved to lose/);
    await expectAfter(page, 't2-f4');
  });

  test('undoes nothing where no position is proved winnable', async ({ page }) => {
    await beforeWorker(page, HURRIED);
    await openRecord(page, turningPoint(LOST));
    await ask(page, 'unknown');
    await press(page, 'Back to last winnable');
    await expect(message(page)).toContainText('Nothing was undone');
    await expectAfter(page, LOST);
  });
});

test.describe('Review', () => {
  test('names the losing move and a better one, steps through the game, and plays on', async ({ page }) => {
    await openRecord(page, turningPoint(STUCK));
    await button(page, 'Review').click();
    await expect(panel(page)).toContainText('Move 3 lost the game');
    await expect(message(page)).toContainText('would have kept it');
    await expect(page.locator('[data-hinted][data-card]').first()).toBeVisible();
    await expectAfter(page, 't2-f4 t3-f2');
    await press(page, 'Next move');
    await expectAfter(page, 't2-f4 t3-f2 t1-f3');
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'After move 3: lost');
    await page.getByRole('slider').press('Home');
    await expectAfter(page, '');
    await press(page, 'Turning point');
    await expectAfter(page, 't2-f4 t3-f2');
    await press(page, 'Close the Coach');
    await expectAfter(page, STUCK);

    await button(page, 'Review').click();
    await press(page, 'Play on from here');
    await play(page, 't1-f7');
    await expectAfter(page, 't2-f4 t3-f2 t1-f7');
  });

  test('shows a past game, which takes the table only if the player plays on', async ({ page }) => {
    const reviewPast = async () => {
      await (await openFromMenu(page, 'Statistics')).getByRole('button', { name: /^Review/ }).click();
      await expect(panel(page)).toContainText('Move 3 lost the game');
    };
    await openRecord(page, turningPoint());
    await play(page, LOST);
    await button(page, 'New').click();
    const inProgress = await readBoard(page);
    await reviewPast();
    await expectAfter(page, 't2-f4 t3-f2');
    await press(page, 'Close the Coach');
    await expect.poll(() => readBoard(page)).toEqual(inProgress);
    await reviewPast();
    await press(page, 'Play on from here');
    await expectVerdict(page, 'winnable');
    await button(page, 'Redo').click();
    await expectAfter(page, 't2-f4 t3-f2 t1-f3');
  });
});

test.describe('Winnable deals only', () => {
  test('has the next deal ready, under the chosen options and across a reload', async ({ page }) => {
    await withSettings(page, { deals: 'medium', options: { canfield: { base: 'closed' } } });
    await open(page, 'canfield/?deal=1');
    const kept = () => page.evaluate(() => localStorage.getItem('demilune.next-deal.canfield base=closed.medium'));
    await expect.poll(kept, { timeout: 90_000 }).not.toBeNull();
    const { deal, moves } = JSON.parse((await kept())!);
    const won = attemptFrom(`game: canfield\nrules: base=closed\ndeal: ${deal}\nmoves: ${moves.join(' ')}`);
    expect(won.state).toBe('won');

    await holdWorker(page);
    await open(page, 'canfield/');
    await button(page, 'New').click();
    await expect(message(page)).toContainText('can be won (medium)');
    await expectPosition(page, won.start);
    await expect(panel(page)).toHaveCount(0);
    await ask(page, 'winnable');
  });

  test('shows progress while none is ready, and can be cancelled', async ({ page }) => {
    const release = await holdWorker(page);
    await withSettings(page, { deals: 'easy' });
    await open(page, 'carousel/?deal=1');
    const before = await readBoard(page);
    await button(page, 'New').click();
    await expect(panel(page)).toContainText('Finding an easy deal');
    await press(page, 'Cancel');
    await expect(panel(page)).toHaveCount(0);
    expect(await readBoard(page)).toEqual(before);
    // A move ends the wait too, and brings on no advice.
    await button(page, 'New').click();
    await play(page, 'draw');
    await expect(panel(page)).toHaveCount(0);
    await button(page, 'New').click();
    release();
    await expect(message(page)).toContainText('can be won (easy)', { timeout: 90_000 });
  });
});

test.describe('a worker that fails', () => {
  test('to load is reported, the game goes on, and the Coach can be tried again', async ({ page }) => {
    await page.route(WORKER, (route) => route.abort());
    await openRecord(page, turningPoint());
    await button(page, 'Can I still win?').click();
    await expect(message(page)).toContainText('could not be started');
    await expect(verdict(page)).toHaveCount(0);
    await play(page, 't1-f7');
    await expectAfter(page, 't1-f7');
    await page.unroute(WORKER);
    await ask(page, 'winnable');
  });

  test('without a word, as when memory runs out, is reported too', async ({ page }) => {
    await page.clock.install();
    await beforeWorker(page, 'close();');
    await openRecord(page, turningPoint());
    await ask(page, 'thinking');
    await page.clock.runFor(25_000);
    await expect(message(page)).toContainText('stopped working');
  });

  test('leaves New a way to deal', async ({ page }) => {
    await page.route(WORKER, (route) => route.abort());
    await withSettings(page, { deals: 'hard' });
    await open(page, 'carousel/?deal=1');
    await button(page, 'New').click();
    await press(page, 'Take any shuffle');
    await expect(message(page)).toContainText(/^Deal \d+\./);
  });
});

test('the panel keeps its height and its buttons on screen at every size', async ({ page }) => {
  await openRecord(page, turningPoint(LOST));
  for (const size of [...Object.values(SIZES), ...SMALL_SIZES]) {
    await page.setViewportSize(size);
    await ask(page, 'unwinnable');
    const { height } = (await panel(page).boundingBox())!;
    await press(page, 'Back to last winnable');
    await expectVerdict(page, 'winnable');
    expect((await panel(page).boundingBox())!.height).toBe(height);
    await play(page, 't1-f3');
    await ask(page, 'unwinnable');
    await press(page, 'Review');
    await expect(panel(page)).toContainText('lost the game');
    for (const control of await panel(page).locator('button, input').all()) {
      const box = (await control.boundingBox())!;
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.x + box.width).toBeLessThanOrEqual(size.width);
    }
    await press(page, 'Close the Coach');
  }
});

test('axe finds nothing in the panel, in any theme', async ({ page }) => {
  await openRecord(page, turningPoint(LOST));
  await ask(page, 'unwinnable');
  await expectAccessible(page, '.coach');
  await press(page, 'Review');
  await expect(panel(page)).toContainText('lost the game');
  for (const theme of ['felt', 'midnight', 'linen', 'contrast']) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    await expectAccessible(page, '.coach');
  }
});
