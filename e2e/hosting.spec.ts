import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { games } from '../src/games/index.ts';
import { watchForFaults } from './support/faults.ts';
import { BUILT_SITE, storedForOffline, test } from './support/static-host.ts';
import { button, expectAccessible, open, play, readBoard } from './support/table.ts';

test('under a sub-path of a plain host, a player goes from the home page to a game and back', async ({
  page,
  host,
}) => {
  const site = await host.publish('/fun/cards/');
  const faults = watchForFaults(page, site);
  await page.goto(site);
  await page.getByRole('main').getByRole('link', { name: 'Crescent' }).click();
  await button(page, 'Rotate piles').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page).toHaveURL(`${site}crescent/`);

  const links = await page.locator('a[href]').evaluateAll((all: HTMLAnchorElement[]) => all.map((link) => link.href));
  for (const link of new Set(links)) expect((await page.request.get(link)).status(), link).toBe(200);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Demilune' }).click();
  await expect(page).toHaveURL(site);
  expect(faults).toEqual([]);
});

for (const path of ['/', '/fun/cards/']) {
  test(`the 404 page is styled and leads home from deep under ${path}`, async ({ page, host }) => {
    const site = await host.publish(path);
    const response = await page.goto(`${site}no/such/page`);
    expect(response!.status()).toBe(404);
    await expect(page.getByRole('heading')).toHaveText('Page not found');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 73, 60)');
    await expect(page.getByRole('link')).toHaveJSProperty('href', site);
    if (path === '/') await expectAccessible(page);
  });
}

test('a site that does not know its address claims none', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('link[rel="canonical"], meta[property="og:image"]')).toHaveCount(0);
  expect(existsSync(join(BUILT_SITE, 'sitemap.xml'))).toBe(false);
});

test.describe("a build with the owner's address and contact", () => {
  // One worker, so one build.
  test.describe.configure({ mode: 'default' });
  test.use({ serviceWorkers: 'allow' });

  const address = 'https://example.org/cards/';
  let rebuilt: string;

  test.beforeAll(() => {
    rebuilt = mkdtempSync(join(tmpdir(), 'demilune-site-'));
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', rebuilt], {
      env: { ...process.env, DEMILUNE_URL: address, DEMILUNE_CONTACT: 'cards@example.org' },
      stdio: 'pipe',
    });
  });

  test.afterAll(() => rmSync(rebuilt, { recursive: true }));

  test('has a sitemap, link previews and a 404 page that knows the way home', async ({ page, host }) => {
    const site = await host.publish('/cards/', rebuilt);
    const sitemap = await (await page.request.get(`${site}sitemap.xml`)).text();
    const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, location]) => location);
    expect(listed).toEqual([address, ...games.map((game) => `${address}${game.id}/`)]);
    expect(await (await page.request.get(`${site}robots.txt`)).text()).toContain(`Sitemap: ${address}sitemap.xml`);

    await page.goto(`${site}no/such/page`);
    await expect(page.getByRole('link')).toHaveAttribute('href', '/cards/');

    await page.goto(`${site}carousel/`);
    await expect(page.locator('link[rel="canonical"]')).toHaveAttribute('href', `${address}carousel/`);
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', await page.title());
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', `${address}preview.png`);
    expect((await page.request.get(`${site}preview.png`)).headers()['content-type']).toBe('image/png');
  });

  test('published in mid-game, leaves the game alone and arrives on a later visit', async ({ page, context, host }) => {
    const replaced = readdirSync(join(BUILT_SITE, 'assets')).filter(
      (name) => !existsSync(join(rebuilt, 'assets', name)),
    );
    expect(replaced).toContainEqual(expect.stringMatching(/^report-dialog.*\.js$/));

    const site = await host.publish('/cards/');
    const faults = watchForFaults(page, site);
    await open(page, `${site}crescent/?deal=1`);
    await storedForOffline(page);
    await play(page, 'rotate');
    page.on('load', () => faults.push('the page was reloaded'));

    await host.publish('/cards/', rebuilt);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');

    // The host no longer has this dialog's script.
    await page.getByRole('button', { name: 'Report a problem or idea' }).click();
    await page
      .getByRole('dialog', { name: /Report/ })
      .getByRole('button', { name: 'Close' })
      .click();
    await play(page, 'rotate');
    const position = await readBoard(page);
    expect(faults).toEqual([]);
    await page.close();

    const later = await context.newPage();
    await expect(async () => {
      await later.goto('about:blank');
      await open(later, `${site}crescent/`);
      expect(await later.locator('link[rel="canonical"]').count()).toBe(1);
    }).toPass();
    expect(await readBoard(later)).toEqual(position);
  });
});
