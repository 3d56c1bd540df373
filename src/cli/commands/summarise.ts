import { formatProblem } from '../../core/result.ts';
import { expanded, nameOf } from '../files.ts';
import { BAD_INPUT, complain, print, printJson } from '../output.ts';
import { readResults } from '../survey/read-results.ts';
import { Results } from '../survey/results.ts';
import { summaryFigures, summaryText } from '../survey/summary.ts';

export interface SummariseOptions {
  readonly json?: boolean;
}

export async function run(names: readonly string[], { json }: SummariseOptions): Promise<void> {
  const results = new Results();
  for (const file of await expanded(names)) {
    const read = await readResults(file, results);
    const report = (fault: string): void => complain(`${nameOf(file)}: ${fault}`, BAD_INPUT);
    if (!read.ok) report(formatProblem(read.error));
    else if (read.value.unended === 'cut-short') report('the last line is cut short, and is left out');
    else if (read.value.isEmpty) report('it holds no results');
  }
  if (json) for (const figures of summaryFigures(results.all)) await printJson(figures);
  else await print(summaryText(results.all));
}
