import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const FILE = 'licences.txt';

/** The site is copied to hosts on its own, so it carries the licence of everything that is bundled in it. */
export function licences(): Plugin {
  let root: string;
  const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8');
  return {
    name: 'demilune:licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: FILE } } }),
    configResolved: (config) => void (root = config.root),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const bundled = bundle[FILE];
        if (bundled?.type !== 'asset') throw new Error('the bundler listed no licences');
        // The service worker is bundled apart, out of Vite's sight.
        const workbox = `## Workbox\n\n${read('node_modules', 'workbox-core', 'LICENSE')}`;
        const notices = [read('LICENSE'), read('CREDITS.md'), Buffer.from(bundled.source).toString(), workbox];
        // The mark tells a browser the encoding where a host does not.
        bundled.source = `\ufeff${notices.join('\n')}`;
      },
    },
  };
}
