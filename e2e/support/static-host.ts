import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, type Page } from '@playwright/test';
import sirv from 'sirv';

export const BUILT_SITE = process.env.DEMILUNE_TEST_SITE ?? 'dist/site';

/** A file server that knows nothing of Demilune. */
class StaticHost {
  private folder = BUILT_SITE;
  private path = '/';

  private readonly server = createServer((request, response) => {
    const missing = () =>
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(join(this.folder, '404.html')));
    if (!request.url!.startsWith(this.path)) return void missing();
    request.url = request.url!.slice(this.path.length - 1);
    sirv(this.folder, { dev: true })(request, response, missing);
  });

  /** Puts a folder under a path in place of whatever was there, and gives its address. */
  async publish(path: string, folder = BUILT_SITE) {
    this.path = path;
    this.folder = folder;
    if (!this.server.listening) await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
  }

  /** Unlike the browser's offline switch, this cuts off service workers too. */
  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export const test = base.extend<{ host: StaticHost }>({
  host: async ({ context }, use) => {
    const host = new StaticHost();
    await use(host);
    await context.close();
    host.stop();
  },
});

export async function storedForOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
