import { existsSync, readFileSync, readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { PUZZLES_A_PAGE, type PuzzleEntry } from '../../src/coach/puzzles/puzzle.ts';

const GAMES = new URL('../../src/games/', import.meta.url);

/** By its path in the site, each page of each game's puzzles. */
function pages(): Map<string, string> {
  const found = new Map<string, string>();
  for (const id of readdirSync(GAMES)) {
    const file = new URL(`${id}/puzzles.json`, GAMES);
    const entries = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as PuzzleEntry[]) : [];
    for (let page = 0; entries.length > 0; page++) {
      found.set(`${id}/puzzles/${page}.json`, JSON.stringify(entries.splice(0, PUZZLES_A_PAGE)));
    }
  }
  return found;
}

/** Cuts the puzzles into small files, so that a link to one fetches little more than its own cards. */
export function puzzlePages(): Plugin {
  return {
    name: 'demilune:puzzle-pages',
    generateBundle(): void {
      for (const [fileName, source] of pages()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server): void {
      server.middlewares.use(({ url = '' }, response, next) => {
        const page = url.includes('/puzzles/') && pages().get(url.slice(1));
        if (page) response.setHeader('Content-Type', 'application/json').end(page);
        else next();
      });
    },
  };
}
