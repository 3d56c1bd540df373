// Left to itself the bundler makes a file for each set of modules that some lazy script shares with a page. Small
// files compress badly, and twenty of them cost a game's page about 5 kB before its first cards.

import type { Rolldown } from 'vite';

type Context = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/** What a link needs before its first cards, and what a position needs besides. */
const BEFORE_CARDS = {
  link: /src\/(web\/session\/address|record\/(fields|spelling))\.ts$/,
  position: /src\/record\/(accept|canonical|parse-card)\.ts$/,
};

/** The pages that load the module as they start. */
function pagesLoading(id: string, context: Context): string[] {
  const reached = new Set([id]);
  for (const module of reached) context.getModuleInfo(module)?.importers.forEach((importer) => reached.add(importer));
  return [...reached].filter((module) => module.endsWith('/index.html'));
}

export function chunkGroups(root: string): Rolldown.CodeSplittingGroup[] {
  const home = `${root}index.html`;

  function name(module: string, context: Context): string | null {
    const pages = pagesLoading(module, context).map((page) => page.replaceAll('\\', '/'));
    const id = module.replaceAll('\\', '/');
    // One game's own folder, and the rules that only a few games share, stay apart.
    const isForAll = pages.filter((page) => page !== home).length > 1 && !id.endsWith('/common/wheel.ts');
    if (isForAll) return pages.includes(home) ? 'site' : 'table';
    return Object.entries(BEFORE_CARDS).find(([, pattern]) => pages.length === 0 && pattern.test(id))?.[0] ?? null;
  }

  return [{ name, debugName: 'by-page', includeDependenciesRecursively: false }];
}
