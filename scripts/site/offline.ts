import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes sw.js, a service worker that stores the whole site on the first visit. */
export function offline(): Plugin[] {
  return VitePWA({
    // The plugin's own links to the manifest and the worker are wrong in nested pages under a relative base.
    injectRegister: false,
    manifest: false,
    workbox: {
      cacheId: 'demilune',
      globPatterns: ['**/*'],
      globIgnores: ['404.html', 'preview.png', 'robots.txt', 'sitemap.xml'],
      // Every page is a file of its own, whatever deal or date its query names.
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      // A new version waits until every tab is closed: taking over would delete files that an open game has yet to load.
      skipWaiting: false,
      clientsClaim: true,
      // This would also empty the store of any other site that lives under a longer path on the same host.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });
}
