import { failure, success, type Result } from '../../src/core/result.ts';
import { choiceName, variantsOf, writtenOptions, type Variant } from '../../src/core/rules/variant.ts';
import type { Game, Winnability } from '../../src/core/rules/game.ts';
import { winnability } from '../../src/solver/winnability.ts';

const START = '<!-- winnability -->';
const END = '<!-- /winnability -->';
const HEADINGS = ['game', 'deals', 'seconds each', 'winnable', 'unwinnable', 'unknown', 'bounds', '95% interval'];

function span(low: number, high: number): string {
  return `${(low * 100).toFixed(1)}–${(high * 100).toFixed(1)}%`;
}

function cellsOf(variant: Variant, row: Winnability): string[] {
  const { lower, upper, interval } = winnability(row);
  const name = [variant.game.title, ...writtenOptions(variant).map((option) => `\`${option}\``)].join(' ');
  const counts = [row.deals, row.seconds, row.winnable, row.unwinnable, row.unknown];
  return [name, ...counts.map((count) => count.toLocaleString('en-GB')), span(lower, upper), span(...interval)];
}

/** The page with the table between its two marks written afresh, in the order of the list of games. */
export function withTable(page: string, games: readonly Game[]): Result<string> {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start)
    return failure(`the table belongs between the lines ${START} and ${END}, which are missing`);
  const body = games.flatMap(variantsOf).flatMap((variant) => {
    const row = variant.game.generated.winnability[choiceName(variant)];
    return row ? [cellsOf(variant, row)] : [];
  });
  const rule = HEADINGS.map((_, column) => (column === 0 ? '---' : '--:'));
  const table = [HEADINGS, rule, ...body].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  return success(`${page.slice(0, start)}${START}\n\n${table}\n${page.slice(end)}`);
}
