import { expect, type Locator, type Page } from '@playwright/test';
import { ACE, faceOf, rankOf, suitOf } from '../../src/core/card.ts';
import { formatPosition } from '../../src/core/record/format.ts';
import type { Variant } from '../../src/core/variant.ts';
import { board, button, openFromMenu } from './table.ts';

type Entries = Record<string, unknown>;

export const notice = (page: Page) => page.locator('[data-notice]');
export const outcome = (page: Page) => page.locator('[data-outcome]');

export async function reload(page: Page) {
  await page.reload();
  await board(page).waitFor();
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
  await button(page, 'Close').click();
}

export async function expectNoSidewaysScroll(dialog: Locator) {
  expect(await dialog.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
}

/** A record one move from the win, and that move. */
export function oneFromWinning(variant: Variant) {
  const { firstFoundation, firstTableau, foundations, rules } = variant;
  const pack = [...variant.cards];
  const take = (wanted: (card: number) => boolean) => pack.splice(pack.findIndex(wanted), 1)[0];
  const piles = variant.piles.map((): number[] => []);
  for (const [index, { group, suit, build }] of foundations.entries()) {
    const base = group.base === 'dealt' ? ACE : group.base;
    const pile = piles[firstFoundation + index];
    pile.push(take((card) => rankOf(card) === base && (suit === 'any' || suitOf(card) === suit)));
    while (pile.length < group.size)
      pile.push(take((card) => build.followers[faceOf(pile.at(-1))].includes(faceOf(card))));
  }
  const last = piles[firstTableau - 1];
  const collects = rules.foundationMoves === 'collect';
  piles[firstTableau] = last.splice(-1);
  if (collects) piles[firstTableau + 1] = last.splice(0);
  const move = collects ? 't1-t2' : `t1-f${foundations.length}`;
  return { record: formatPosition({ variant, piles, rotations: rules.rotations }), move };
}
