import { existsSync, readFileSync, readdirSync } from 'node:fs';

const SHARED = new URL('../../../shared/', import.meta.url);

/**
 * Results from other programs, which live beside the checkout and not in it: for each file of the folder, its name
 * and its JSON lines. Where the folder is absent this says so and returns nothing.
 */
export function outsideCases<Case>(folder: 'conformance' | 'verdicts'): [name: string, cases: Case[]][] {
  const place = new URL(`${folder}/`, SHARED);
  if (!existsSync(place)) {
    console.warn(`Skipping the ${folder} cases: there is no ../shared/${folder} beside this checkout.`);
    return [];
  }
  return readdirSync(place)
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => {
      const lines = readFileSync(new URL(file, place), 'utf8').split('\n').filter(Boolean);
      return [file.replace('.jsonl', ''), lines.map((line) => JSON.parse(line) as Case)];
    });
}
