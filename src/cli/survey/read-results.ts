import { failure, success, type Failure, type Result } from '../../core/result.ts';
import { evidentEncoding } from '../../record/decode.ts';
import { bytesOf, readFault } from '../files.ts';
import { JSON_LINES, headedFormat, readResultLine, type Format } from './formats.ts';
import { Results } from './results.ts';

const LONGEST_LINE = 1_048_576;

export interface ResultsFile {
  /** Null for a file with nothing in it. */
  format: Format | null;
  encoding: string;
  isEmpty: boolean;
  /** The last line if it has no line end, as when a survey was killed while writing it. */
  unended: 'none' | 'whole' | 'cut-short';
}

/** A line at a time, since a million deals with their moves are too large for one string. */
async function* linesIn(file: string, found: ResultsFile): AsyncGenerator<{ text: string; ended: boolean }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  for await (const bytes of bytesOf(file)) {
    // Windows PowerShell writes redirected output as UTF-16.
    decoder ??= new TextDecoder((found.encoding = evidentEncoding(bytes) ?? 'utf-8'));
    const lines = (rest + decoder.decode(bytes, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('it has a line of more than 1 MB');
    for (const text of lines) yield { text, ended: true };
  }
  yield { text: rest, ended: rest === '' || rest.endsWith('\r') };
}

function clash(deal: number, line?: number): Failure {
  return failure(`deal ${deal} is given both as winnable and as unwinnable`, line);
}

function merge(read: Results, results: Results): Failure | null {
  for (const series of read.all) {
    for (const [deal, verdict] of series.verdicts) if (!results.add(series, deal, verdict)) return clash(deal);
  }
  return null;
}

/** Adds a file's results to the others. A file with a line that cannot be read adds none. */
export async function readResults(file: string, results: Results): Promise<Result<ResultsFile>> {
  const found: ResultsFile = { format: null, encoding: 'utf-8', isEmpty: true, unended: 'none' };
  const read = new Results();
  let line = 0;
  try {
    for await (const { text, ended } of linesIn(file, found)) {
      line++;
      if (!ended) found.unended = 'whole';
      if (/^[\s,;"]*$/.test(text)) continue;
      const content = text.trim();
      const header = content.startsWith('{') ? null : headedFormat(text);
      const format = header ?? (content.startsWith('{') ? JSON_LINES : (found.format ?? JSON_LINES));
      const result = header ? null : readResultLine(format, format.kind === 'json' ? content : text);
      if (!ended && result?.ok === false && (found.format !== null || content.startsWith('{"deal"')))
        found.unended = 'cut-short';
      else if (result?.ok === false) return failure(result.error.message, line);
      else if (result && !read.add(result.value, result.value.deal, result.value.verdict))
        return clash(result.value.deal, line);
      found.format = format;
    }
  } catch (error) {
    return readFault(error);
  }
  found.isEmpty = read.all.length === 0;
  return merge(read, results) ?? success(found);
}
