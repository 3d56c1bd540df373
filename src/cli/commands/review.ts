import { solve } from '../../solver/solve.ts';
import { limitsOf } from '../budget.ts';
import { print, printJson } from '../output.ts';
import { knownRecordsIn, type SearchOptions } from '../records.ts';

export async function run(files: readonly string[], options: SearchOptions): Promise<void> {
  for await (const { file, label, attempt } of knownRecordsIn(files, options)) {
    const { verdict } = solve(attempt.position, limitsOf(options));
    const lastWinnable = verdict === 'winnable' ? attempt.moves.length : null;
    const firstLost = verdict === 'unwinnable' ? attempt.moves.length : null;
    const text = `The last position is ${verdict}.`;
    const found = { file, lastWinnable, firstLost, played: null, better: [], cause: 'unknown', text };
    await (options.json ? printJson(found) : print(`${label}${text}\n`));
  }
}
