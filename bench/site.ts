import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { formatMove } from '../src/core/model/move.ts';
import { formatPosition } from '../src/record/format.ts';
import { games } from '../src/games/index.ts';
import { randomPlay, variantNamed } from '../src/testing/positions.ts';
import { browserLaunchOptions } from '../scripts/browser.ts';
import { addProbes, bytesBeforeCards, layoutShift, timeTap, timeToCards, type Tap } from './site-probes.ts';

const SLOWDOWN = 4;

function percentile(values: readonly number[], share: number): string {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(0);
}

async function newPage(browser: Browser, baseURL: string, slowdown: number): Promise<Page> {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await addProbes(page);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

async function firstDownload(page: Page): Promise<void> {
  const rows: Record<string, object> = {};
  for (const { id } of games) {
    const record = encodeURIComponent(formatPosition(randomPlay(variantNamed(id), 1, 0).position));
    const ways = { plain: '', '?deal': '?deal=1', '?daily': '?daily=2026-11-30', '#record': `#record=${record}` };
    const row: Record<string, number> = {};
    let shift = 0;
    for (const [way, suffix] of Object.entries(ways)) {
      await timeToCards(page, `${id}/${suffix}`);
      row[`${way} kB`] = Math.round((await bytesBeforeCards(page)) / 100) / 10;
      shift = Math.max(shift, await layoutShift(page));
    }
    rows[id] = { ...row, 'layout shift': shift };
  }
  console.log('Gzipped download before the first cards, by the kind of address');
  console.table(rows);
}

async function tapMove(page: Page, move: string): Promise<Tap[]> {
  const taps: Tap[] = [];
  for (const pile of move === 'draw' ? ['s'] : move.split('-')) {
    taps.push(await timeTap(page, `[data-slot="${pile}"] > :is(.slot-face, [data-card])`));
  }
  return taps;
}

async function tapsOnTheLargestTable(page: Page): Promise<void> {
  const { variant, moves } = randomPlay(variantNamed('greater-wheel'), 1, 130);
  await timeToCards(page, 'greater-wheel/?deal=1');
  const taps: Tap[] = [];
  for (const move of moves) taps.push(...(await tapMove(page, formatMove(variant, move))));
  const times = taps.map(({ ms }) => ms);
  console.log(
    `Greater Wheel, CPU slowed ${SLOWDOWN} times: of ${taps.length} taps, ${taps.filter(({ answered }) => answered).length} were ` +
      `answered in the next frame; median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms`,
  );
}

async function longGame(page: Page, length: number): Promise<object> {
  const record = `game: double-klondike\ndeal: 1\nmoves:${' draw'.repeat(length)}`;
  await timeToCards(page, `double-klondike/#record=${encodeURIComponent(record)}`);
  const [resumes, plays, undos]: number[][] = [[], [], []];
  for (let turn = 0; turn < 15; turn++) plays.push((await tapMove(page, 'draw'))[0].ms);
  for (let turn = 0; turn < 15; turn++) undos.push((await timeTap(page, '.play-bar > :first-child')).ms);
  for (let turn = 0; turn < 7; turn++) resumes.push(await timeToCards(page, 'double-klondike/'));
  return {
    'resume ms': percentile(resumes, 0.5),
    'move ms': percentile(plays, 0.5),
    'undo ms': percentile(undos, 0.5),
  };
}

export async function benchSite(): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'demilune-bench-'));
  await build({ logLevel: 'error', build: { outDir, emptyOutDir: true } });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir },
    preview: { port: 0 },
  });
  const browser = await chromium.launch(browserLaunchOptions());
  try {
    const page = (slowdown: number): Promise<Page> => newPage(browser, server.resolvedUrls?.local[0] ?? '', slowdown);
    await firstDownload(await page(1));
    await tapsOnTheLargestTable(await page(SLOWDOWN));
    const rows = {
      '200 moves': await longGame(await page(SLOWDOWN), 200),
      '2,000 moves': await longGame(await page(SLOWDOWN), 2000),
    };
    console.log(`Medians in a long game of Double Klondike, CPU slowed ${SLOWDOWN} times`);
    console.table(rows);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}
