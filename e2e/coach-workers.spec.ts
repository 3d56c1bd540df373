import { expect, test } from '@playwright/test';
import { attemptFrom } from '../src/testing/positions.ts';
import { turningPoint } from '../src/testing/turning-point.ts';
import {
  WORKER,
  ask,
  beforeWorker,
  expectAfter,
  expectSaid,
  holdWorker,
  openGame,
  press,
  verdict,
} from './support/coach.ts';
import { withSettings } from './support/games.ts';
import { message, open, play, expectPosition, readBoard } from './support/table.ts';

const PATIENT = { timeout: 90_000 };

test('a review uses a worker for each core', async ({ page }) => {
  await withSettings(page);
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await openGame(page, turningPoint('t2-f4 t1-f3'));
  await ask(page, 'unwinnable');
  expect(page.workers()).toHaveLength(1);
  await press(page, 'Review');
  await expectSaid(page, 'Move 2 lost the game');
  expect(page.workers()).toHaveLength(3);
});

test.describe('Winnable deals only', () => {
  test('holds for the first deal, and has the next one ready across a reload', async ({ page }) => {
    await withSettings(page, { deals: 'medium', options: { canfield: { base: 'closed' } } });
    await open(page, 'canfield/');
    await expect(message(page)).toContainText('can be won', PATIENT);
    const kept = () => page.evaluate(() => localStorage.getItem('demilune.next-deal.canfield base=closed.medium'));
    await expect.poll(kept, PATIENT).not.toBeNull();
    const { deal, moves } = JSON.parse((await kept())!);
    const won = attemptFrom(`game: canfield\nrules: base=closed\ndeal: ${deal}\nmoves: ${moves.join(' ')}`);
    expect(won.state).toBe('won');

    await holdWorker(page);
    await open(page, 'canfield/');
    await press(page, 'New');
    await expectPosition(page, won.start);
    await ask(page, 'winnable');
  });

  test('shows progress while none is ready, and can be cancelled', async ({ page }) => {
    await holdWorker(page);
    await withSettings(page, { deals: 'easy' });
    await open(page, 'carousel/?deal=1');
    const before = await readBoard(page);
    await press(page, 'New');
    await expectSaid(page, 'Finding an easy deal');
    await press(page, 'Cancel');
    await expectSaid(page, 'Cancelled');
    expect(await readBoard(page)).toEqual(before);
    // A move ends the wait too, and brings on no advice.
    await press(page, 'New');
    await expectSaid(page, 'Finding an easy deal');
    await play(page, 'draw');
    await expect(page.getByRole('button', { name: 'Close the Coach' })).toHaveCount(0);
  });
});

test.describe('a worker that fails', () => {
  test('to load is reported, the game goes on, and New has a way to deal', async ({ page }) => {
    await withSettings(page, { deals: 'hard' });
    await page.route(WORKER, (route) => route.abort());
    await openGame(page, turningPoint());
    await press(page, 'Can I still win?');
    await expectSaid(page, 'could not be started');
    await expect(verdict(page)).toHaveCount(0);
    await play(page, 't1-f7');
    await expectAfter(page, 't1-f7');
    await press(page, 'New');
    await press(page, 'Take any shuffle');
    await expectSaid(page, /^Deal \d+/);
    await page.unroute(WORKER);
    await openGame(page, turningPoint());
    await ask(page, 'winnable');
  });

  test('without a word, as when memory runs out, is reported too', async ({ page }) => {
    await withSettings(page);
    await page.clock.install();
    await beforeWorker(page, 'close();');
    await openGame(page, turningPoint());
    await ask(page, 'thinking');
    await page.clock.runFor(25_000);
    await expectSaid(page, 'stopped working');
  });
});
