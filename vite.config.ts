import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { BUILD_TARGETS } from './scripts/site/browsers.ts';
import { chunkGroups } from './scripts/site/chunks.ts';
import { compileAhead } from './scripts/site/compile-ahead.ts';
import { licences } from './scripts/site/licences.ts';
import { offline } from './scripts/site/offline.ts';
import { withoutJumpTable } from './scripts/site/jump-table.ts';
import { readOwnerSettings } from './scripts/site/owner-settings.ts';
import { puzzlePages } from './scripts/site/puzzle-pages.ts';
import { prerender } from './scripts/site/prerender.ts';

const { address, contact } = readOwnerSettings(process.env);
const define = { __VERSION__: JSON.stringify(manifest.version), __CONTACT__: JSON.stringify(contact) };

export default defineConfig({
  // Relative addresses let one build work at the root of a host or under any path.
  base: './',
  appType: 'custom',
  define,
  plugins: [prerender({ address, define }), licences(), puzzlePages(), offline(), withoutJumpTable(), compileAhead()],
  worker: { format: 'es' },
  optimizeDeps: { entries: ['src/web/main.tsx'] },
  build: {
    outDir: 'dist/site',
    target: BUILD_TARGETS,
    rolldownOptions: {
      // Class fields are rewritten for old Safari, and plain assignments need no helper.
      transform: { assumptions: { setPublicClassFields: true } },
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: chunkGroups(normalizePath(fileURLToPath(new URL('.', import.meta.url)))) } },
    },
    modulePreload: {
      polyfill: false,
      // A list of what each later script needs would be part of the first download.
      resolveDependencies: (_, needed, { hostType }) => (hostType === 'html' ? needed : []),
    },
  },
});
