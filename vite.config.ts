import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { BUILD_TARGETS } from './scripts/site/browsers.ts';
import { licences } from './scripts/site/licences.ts';
import { offline } from './scripts/site/offline.ts';
import { readOwnerSettings } from './scripts/site/owner-settings.ts';
import { puzzlePages } from './scripts/site/puzzle-pages.ts';
import { prerender } from './scripts/site/prerender.ts';

const { address, contact, contactPage } = readOwnerSettings(process.env);
const define = {
  __VERSION__: JSON.stringify(manifest.version),
  __CONTACT__: JSON.stringify(contact),
  __CONTACT_PAGE__: JSON.stringify(contactPage),
};

export default defineConfig({
  // Relative addresses let one build work at the root of a host or under any path.
  base: './',
  appType: 'custom',
  define,
  plugins: [prerender({ address, define }), licences(), puzzlePages(), offline()],
  // Written as the page's own chunks are, each file of weights comes out the same for both, and is kept only once.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: true } } },
  optimizeDeps: { entries: ['src/web/main.tsx'] },
  build: { outDir: 'dist/site', target: BUILD_TARGETS },
});
