import { writtenReview } from '../../library/coach.ts';
import { limitsOf } from '../budget.ts';
import { print, printJson } from '../output.ts';
import { knownRecordsIn, type SearchOptions } from '../records.ts';
import { withThreads } from '../workers/threads.ts';

export function run(files: readonly string[], options: SearchOptions): Promise<void> {
  return withThreads(options.jobs, async (threads) => {
    for await (const { file, label, attempt } of knownRecordsIn(files, options)) {
      const review = await threads.run(limitsOf(options), (context) => writtenReview(context, attempt));
      const { text, played, better } = review;
      const moves = played === null ? '' : `played: ${played}\nbetter: ${better.join(' ')}\n`;
      await (options.json ? printJson({ file, ...review }) : print(`${label}${text}\n${moves}`));
    }
  });
}
