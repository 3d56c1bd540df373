import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { Command, Option } from 'commander';
import { build, preview } from 'vite';
import { formatMove } from '../src/core/model/move.ts';
import { formatPosition } from '../src/record/format.ts';
import { games } from '../src/games/index.ts';
import { randomPlay, variantNamed } from '../src/testing/positions.ts';
import { browserLaunchOptions } from '../scripts/browser.ts';
import { addProbes, bytesBeforeCards, layoutShift, timeTap, timeToCards, type Tap } from './site-probes.ts';

const SLOWDOWN = 4;
/** Time for the deal to land and for what loads after the first cards to arrive. */
const SETTLE_MS = 2000;

type Opener = (slowdown: number, site: string) => Promise<Page>;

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
  await page.close();
}

async function tapMove(page: Page, move: string): Promise<Tap[]> {
  const taps: Tap[] = [];
  for (const pile of move === 'draw' ? ['s'] : move.split('-')) {
    taps.push(await timeTap(page, `[data-slot="${pile}"] > :is(.slot-face, [data-card])`));
  }
  return taps;
}

/** Plays the same moves on each page in turn, so that whatever else the machine is doing falls on all alike. */
async function tapsOnTheLargestTable(pages: readonly Page[], length: number): Promise<Tap[][]> {
  const { variant, moves } = randomPlay(variantNamed('greater-wheel'), 1, length);
  const taps = pages.map((): Tap[] => []);
  for (const page of pages) await timeToCards(page, 'greater-wheel/?deal=1');
  await setTimeout(SETTLE_MS);
  for (const move of moves) {
    for (const [index, page] of pages.entries()) taps[index].push(...(await tapMove(page, formatMove(variant, move))));
  }
  for (const page of pages) await page.close();
  return taps;
}

async function taps(open: Opener, sites: Readonly<Record<string, string>>, length: number): Promise<void> {
  const addresses = Object.values(sites);
  const atFullSpeed = await tapsOnTheLargestTable(await Promise.all(addresses.map((site) => open(1, site))), length);
  const rows: Record<string, object> = {};
  for (const [index, [name, site]] of Object.entries(sites).entries()) {
    // Slowing a page keeps a core busy, so only one is open at a time.
    const [slowed] = await tapsOnTheLargestTable([await open(SLOWDOWN, site)], length);
    const times = slowed.map(({ ms }) => ms);
    const work = atFullSpeed[index].reduce((sum, tap) => sum + tap.work, 0) / slowed.length;
    rows[name] = {
      taps: slowed.length,
      'main thread ms': work.toFixed(1),
      'answered in the next frame': slowed.filter(({ answered }) => answered).length,
      'median ms': percentile(times, 0.5),
      '95th percentile ms': percentile(times, 0.95),
    };
  }
  console.log(
    `Greater Wheel: mean work a tap at full speed, then time to the next frame with the CPU slowed ${SLOWDOWN} times`,
  );
  console.table(rows);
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

async function longGames(open: Opener, site: string): Promise<void> {
  const rows: Record<string, object> = {};
  for (const length of [200, 2000]) {
    const page = await open(SLOWDOWN, site);
    rows[`${length} moves`] = await longGame(page, length);
    await page.close();
  }
  console.log(`Medians in a long game of Double Klondike, CPU slowed ${SLOWDOWN} times`);
  console.table(rows);
}

interface Flags {
  readonly only?: 'download' | 'taps' | 'long-game';
  readonly against?: string;
  readonly moves: number;
}

function readFlags(flags: string[]): Flags {
  return new Command('npm run bench -- site')
    .addOption(new Option('--only <part>', 'one part alone').choices(['download', 'taps', 'long-game']))
    .option('--against <folder>', "another build's dist/site, whose taps are measured in the same run")
    .option('--moves <count>', 'how many moves of Greater Wheel are tapped', Number, 130)
    .parse(flags, { from: 'user' })
    .opts<Flags>();
}

export async function benchSite(flags: string[]): Promise<void> {
  const { only, against, moves } = readFlags(flags);
  const built = mkdtempSync(join(tmpdir(), 'demilune-bench-'));
  await build({ logLevel: 'error', build: { outDir: built, emptyOutDir: true } });
  const servers = await Promise.all(
    (against ? [built, against] : [built]).map((outDir) =>
      preview({ configFile: false, appType: 'mpa', logLevel: 'error', build: { outDir }, preview: { port: 0 } }),
    ),
  );
  const [site, other] = servers.map(({ resolvedUrls }) => resolvedUrls?.local[0] ?? '');
  const browser = await chromium.launch(browserLaunchOptions());
  const open: Opener = (slowdown, address) => newPage(browser, address, slowdown);
  const wanted = (part: Flags['only']): boolean => !only || only === part;
  try {
    if (wanted('download')) await firstDownload(await open(1, site));
    if (wanted('taps')) await taps(open, { 'this build': site, ...(against && { [against]: other }) }, moves);
    if (wanted('long-game')) await longGames(open, site);
  } finally {
    await browser.close();
    for (const server of servers) await server.close();
    rmSync(built, { recursive: true });
  }
}
