import { expect, type Locator, type Page } from '@playwright/test';
import { button, openFromMenu, ready } from './table.ts';

type Entries = Record<string, unknown>;

export const notice = (page: Page) => page.locator('[data-notice]');
export const outcome = (page: Page) => page.locator('[data-outcome]');

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** Writes straight to the database, from the home page so that no table is there to write over it. */
export async function store(page: Page, stores: { tables?: Entries; attempts?: Entries }, version = 1) {
  await page.goto('./');
  await page.evaluate(
    ([json, version]) =>
      new Promise((resolve, reject) => {
        for (const key of Object.keys(localStorage)) if (key.includes('unsaved')) localStorage.removeItem(key);
        const request = indexedDB.open('demilune', version);
        request.onerror = reject;
        request.onupgradeneeded = ({ oldVersion }) => {
          if (oldVersion > 0) return;
          for (const name of ['tables', 'attempts', 'set-aside']) {
            request.result.createObjectStore(name, { autoIncrement: name === 'set-aside' });
          }
        };
        request.onsuccess = () => {
          const transaction = request.result.transaction(['tables', 'attempts'], 'readwrite');
          for (const [name, entries] of Object.entries(JSON.parse(json))) {
            for (const [key, value] of Object.entries(entries)) transaction.objectStore(name).put(value, key);
          }
          transaction.oncomplete = resolve;
          request.result.close();
        };
      }),
    [JSON.stringify(stores), version] as const,
  );
}

export function logOf(attempts: readonly { game: string; id: string }[]): Entries {
  return Object.fromEntries(attempts.map((attempt) => [`${attempt.game}/${attempt.id}`, attempt]));
}

export function stored(page: Page, name: 'tables' | 'attempts' | 'set-aside'): Promise<unknown[]> {
  return page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const request = indexedDB.open('demilune');
        request.onsuccess = () => {
          const all = request.result.transaction(name).objectStore(name).getAll();
          all.onsuccess = () => resolve(all.result);
          request.result.close();
        };
      }),
    name,
  );
}

export async function expectFigures(dialog: Locator, figures: Record<string, string>) {
  const read = () =>
    dialog
      .locator('dt')
      .evaluateAll((terms) =>
        Object.fromEntries(terms.map((term) => [term.textContent, term.nextSibling.lastChild.textContent])),
      );
  await expect.poll(read).toMatchObject(figures);
}

export async function expectStatistics(page: Page, figures: Record<string, string>) {
  await expectFigures(await openFromMenu(page, 'Statistics'), figures);
  await page.keyboard.press('Escape');
}

export async function bringBack(page: Page) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Bring back last game' }).click();
}

export async function expectNoSidewaysScroll(dialog: Locator) {
  expect(await dialog.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
}
