import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { CDPSession, Page } from '@playwright/test';

/** Runs in each page before its own scripts, and leaves its findings in the page's performance timeline. */
const PROBES = `
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-card]')) return;
    performance.mark('cards');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) if (!shift.hadRecentInput) performance.mark('shift', { detail: shift.value });
  }).observe({ type: 'layout-shift', buffered: true });
  addEventListener('pointerup', ({ timeStamp }) => {
    const said = document.querySelector('[data-message] > span');
    requestAnimationFrame(() => {
      const answered = document.querySelector('[data-message] > span') !== said;
      // A task queued from within a frame runs once that frame has been painted.
      const channel = new MessageChannel();
      channel.port1.onmessage = () => performance.measure('tap', { start: timeStamp, detail: answered });
      channel.port2.postMessage(null);
    });
  }, true);
`;

export async function addProbes(page: Page): Promise<void> {
  await page.addInitScript(PROBES);
}

/** Opens an address and gives the milliseconds until the cards were there. */
export async function timeToCards(page: Page, address: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(address);
  await page.waitForSelector('html.dealt');
  return page.evaluate(() => performance.getEntriesByName('cards')[0].startTime);
}

/** The gzipped size of the page and of every file asked for before the cards were there. */
export async function bytesBeforeCards(page: Page): Promise<number> {
  const addresses = await page.evaluate(() => {
    const [cards] = performance.getEntriesByName('cards');
    const early = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < cards.startTime);
    return [location.href, ...early.map(({ name }) => name)];
  });
  const bodies = await Promise.all(addresses.map(async (address) => (await page.request.get(address)).body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() =>
    performance.getEntriesByName('shift').reduce((sum, mark) => sum + Number((mark as PerformanceMark).detail), 0),
  );
}

export interface Tap {
  /** From the finger lifting to the end of the next frame. */
  readonly ms: number;
  /** Whether that frame held the answer. */
  readonly answered: boolean;
  /** The main thread's processor time from just before the tap until its animation is over, in milliseconds. */
  readonly work: number;
}

/** Long enough for a card to land. */
const PACE_MS = 400;

const meters = new WeakMap<Page, CDPSession>();

async function workSoFar(page: Page): Promise<number> {
  let meter = meters.get(page);
  if (!meter) {
    meters.set(page, (meter = await page.context().newCDPSession(page)));
    await meter.send('Performance.enable', { timeDomain: 'threadTicks' });
  }
  const { metrics } = await meter.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
}

/** Taps the last element that matches, at a human pace. */
export async function timeTap(page: Page, selector: string): Promise<Tap> {
  const point = await page.evaluate((wanted) => {
    for (const animation of document.getAnimations()) animation.finish();
    performance.clearMeasures('tap');
    const { x, y, width, height } =
      [...document.querySelectorAll(wanted)].at(-1)?.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
  const before = await workSoFar(page);
  await page.touchscreen.tap(point.x, point.y);
  await setTimeout(PACE_MS);
  const work = (await workSoFar(page)) - before;
  await page.waitForFunction(() => performance.getEntriesByName('tap').length > 0);
  const timing = await page.evaluate(() => {
    const [tap] = performance.getEntriesByName('tap') as PerformanceMeasure[];
    return { ms: tap.duration, answered: tap.detail === true };
  });
  return { ...timing, work };
}
