import { posix, resolve } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import type { Site } from '../../src/web/pages/site.tsx';
import { renderSite, type SiteOptions } from './render-site.ts';
import { withSecurityPolicy } from './security-policy.ts';

/** Gives Vite the rendered pages as if they were HTML files in the project's root. */
function buildPages(options: SiteOptions): Plugin {
  let site: Site;
  let pages: Map<string, string>;
  return {
    name: 'demilune:build-pages',
    apply: 'build',
    enforce: 'pre',
    async config(config) {
      const root = normalizePath(resolve(config.root ?? '.'));
      site = await renderSite(root, options);
      pages = new Map([...site.pages].map(([path, html]) => [posix.join(root, path, 'index.html'), html]));
      return { build: { rolldownOptions: { input: [...pages.keys()] } } };
    },
    resolveId: (id) => (pages.has(id) ? id : null),
    load: (id) => pages.get(id),
    transformIndexHtml: { order: 'post', handler: withSecurityPolicy },
    generateBundle() {
      const files = { '404.html': withSecurityPolicy(site.notFound), ...site.crawlerFiles };
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/** Renders on request. There is no security policy here, since Vite injects its styles inline while developing. */
function servePages(options: SiteOptions): Plugin {
  async function answer(server: ViteDevServer, url: string): Promise<{ status: number; html: string }> {
    const site = await renderSite(server.config.root, options);
    const page = site.pages.get(url.split('?')[0].slice(1));
    if (page === undefined) return { status: 404, html: site.notFound };
    return { status: 200, html: await server.transformIndexHtml(url, page) };
  }

  return {
    name: 'demilune:serve-pages',
    apply: 'serve',
    configureServer: (server) => () => {
      server.middlewares.use((request, response, next) => {
        if (!request.headers.accept?.includes('text/html')) return next();
        answer(server, request.url ?? '/').then(
          ({ status, html }) => response.writeHead(status, { 'Content-Type': 'text/html' }).end(html),
          next,
        );
      });
    },
  };
}

export function prerender(options: SiteOptions): Plugin[] {
  return [buildPages(options), servePages(options)];
}
