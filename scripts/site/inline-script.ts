import { build } from 'vite';
import { BUILD_TARGETS } from './browsers.ts';

/** Bundles a module into the text of a classic script, which runs where it stands in the page. */
export async function inlineScript(root: string, entry: string): Promise<string> {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, target: BUILD_TARGETS, rolldownOptions: { input: entry, output: { format: 'iife' } } },
  });
  if (!('output' in result)) throw new Error(`${entry} did not build into a single script`);
  return result.output[0].code.trim();
}
