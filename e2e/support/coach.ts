import { expect, type Page } from '@playwright/test';
import { attemptFrom } from '../../src/testing/positions.ts';
import { turningPoint } from '../../src/testing/turning-point.ts';
import { button, expectPosition, message, openRecord } from './table.ts';

export const WORKER = /\/worker-[\w-]+\.js$/;
export const LOST = 't2-f4 t3-f2 t1-f3 t2-f4';
export const STUCK = `${LOST} t2-f4 t3-f2 t3-f2`;

export const verdict = (page: Page) => page.locator('[data-verdict]');
export const expectVerdict = (page: Page, value: string) =>
  expect(verdict(page)).toHaveAttribute('data-verdict', value);
export const expectSaid = (page: Page, text: string | RegExp) => expect(message(page)).toContainText(text);
export const expectAfter = (page: Page, moves: string) =>
  expectPosition(page, attemptFrom(turningPoint(moves)).position);

/** By keyboard, since a click that lands where another button has just been is rightly ignored. */
export async function press(page: Page, name: string) {
  await page.locator('html.dealt').waitFor();
  await expect(button(page, name)).toBeEnabled();
  await button(page, name).press('Enter');
}

/** Opens a record, and waits until the buttons are attached. */
export async function openGame(page: Page, record: string) {
  await openRecord(page, record);
  await page.locator('html.dealt').waitFor();
}

/** The moves that the arrows stand for, with a `!` before the one that was played. */
export async function expectArrows(page: Page, moves: string[]) {
  const read = () =>
    page
      .locator('[data-arrow]')
      .evaluateAll((all) =>
        all.map((one) => `${one.hasAttribute('data-played') ? '!' : ''}${one.getAttribute('data-arrow')}`).sort(),
      );
  await expect.poll(read).toEqual([...moves].sort());
}

export async function ask(page: Page, answer: string) {
  await press(page, 'Can I still win?');
  await expectVerdict(page, answer);
}

/** Runs some lines in the real worker, ahead of its own. */
export function beforeWorker(page: Page, lines: string) {
  return page.route(WORKER, async (route) => {
    try {
      const response = await route.fetch();
      await route.fulfill({ response, body: `{${lines}}\n${await response.text()}` });
    } catch (error) {
      // A second worker may still be loading as the test ends.
      if (!/disposed|closed|ended/.test(String(error))) throw error;
    }
  });
}

/** Keeps the worker from loading until the returned function is called. */
export async function holdWorker(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(WORKER, (route) => released.then(() => route.continue()));
  return release;
}
