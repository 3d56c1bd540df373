import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGETS } from './browsers.ts';

/** Builds sw.js, the service worker, with a list of the site's files in it. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/web/offline',
    filename: 'sw.ts',
    // The plugin's own links to the manifest and the worker are wrong in nested pages under a relative base.
    injectRegister: false,
    manifest: false,
    // Standard output is left to whoever asked for the build, such as `npm pack --json`.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      target: BUILD_TARGETS,
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['404.html', 'preview.png', 'robots.txt', 'sitemap.xml'],
    },
  });
}
