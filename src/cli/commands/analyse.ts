import { writtenAnalysis } from '../../library/coach.ts';
import { limitsOf } from '../budget.ts';
import { print, printJson } from '../output.ts';
import { knownRecordsIn, type SearchOptions } from '../records.ts';
import { withThreads } from '../workers/threads.ts';

export function run(files: readonly string[], options: SearchOptions): Promise<void> {
  return withThreads(options.jobs, async (threads) => {
    for await (const { file, label, attempt } of knownRecordsIn(files, options)) {
      const moves = await threads.run(limitsOf(options), (context) => writtenAnalysis(context, attempt));
      const width = Math.max(0, ...moves.map(({ move }) => move.length));
      if (moves.length === 0 && !options.json) await print(`${label}There is no legal move.\n`);
      for (const { move, verdict } of moves) {
        await (options.json
          ? printJson({ file, move, verdict })
          : print(`${label}${move.padEnd(width)}  ${verdict}\n`));
      }
    }
  });
}
