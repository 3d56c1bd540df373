import { posix } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { inlineScript } from './inline-script.ts';
import type * as SiteModule from '../../src/web/pages/site.tsx';

export interface SiteOptions {
  readonly address: string;
  readonly define: Record<string, string>;
}

// An id that ended in .css would be taken up by Vite's own plugins.
const stylesheetId = /^\0stylesheet:(.*):skipped$/;

/** Node has no use for a stylesheet, but the page that a component is rendered into must link to it. */
function collectStylesheets(root: string, found: string[]): Plugin {
  return {
    name: 'demilune:collect-stylesheets',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!importer || !source.startsWith('.') || !source.endsWith('.css')) return null;
      return `\0stylesheet:/${posix.relative(root, posix.join(posix.dirname(importer), source))}:skipped`;
    },
    // Modules load in the order in which they run, which is the order that the cascade needs.
    load(id) {
      const path = stylesheetId.exec(id)?.[1];
      if (!path) return null;
      found.push(path);
      return '';
    },
  };
}

/** Runs the pages' components in Node, and returns every file that they make. */
export async function renderSite(root: string, { address, define }: SiteOptions): Promise<SiteModule.Site> {
  const stylesheets: string[] = [];
  const [{ module }, beforePaint, findHome] = await Promise.all([
    runnerImport<typeof SiteModule>(posix.join(root, 'src/web/pages/site.tsx'), {
      root,
      define,
      plugins: [collectStylesheets(root, stylesheets)],
    }),
    inlineScript(root, 'src/web/pages/before-paint.ts'),
    inlineScript(root, 'src/web/pages/not-found/find-home.ts'),
  ]);
  return module.site({ address, stylesheets, beforePaint, findHome });
}
