import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { formatProblem } from '../../core/result.ts';
import { nameOf } from '../files.ts';
import { BAD_INPUT, Complaint } from '../output.ts';
import { headerLine, resultLine, type Format } from './formats.ts';
import { readResults } from './read-results.ts';
import type { DealResult, Results } from './results.ts';

/** Longer than any line that can be read. */
const TAIL_BYTES = 4 * 1_048_576;

function encoded(text: string, encoding: string): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  return encoding === 'utf-16le' ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16();
}

async function dropLastLine(file: string, encoding: string): Promise<void> {
  const { size } = statSync(file);
  const position = Math.max(0, size - TAIL_BYTES);
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(size - position), { position }).finally(() => handle.close());
  const lineEnd = encoded('\n', encoding);
  const at = buffer.lastIndexOf(lineEnd);
  truncateSync(file, at < 0 ? 0 : position + at + lineEnd.length);
}

/**
 * Reads what the file of `--resume` holds into `results`, and returns a way to add to it in its own format. Each
 * result is written at once, so a survey that is killed loses at most the line that it was writing.
 */
export async function openStudyFile(
  file: string,
  newFormat: Format,
  results: Results,
): Promise<(result: DealResult) => void> {
  const read = existsSync(file) ? await readResults(file, results) : null;
  if (read?.ok === false) throw new Complaint(`${nameOf(file)}: ${formatProblem(read.error)}`, BAD_INPUT);
  const { format = null, encoding = 'utf-8', unended = 'none' } = read?.value ?? {};
  const append = (text: string): void => {
    try {
      appendFileSync(file, encoded(text, encoding));
    } catch (error) {
      throw new Complaint(`${nameOf(file)}: the results cannot be written: ${(error as Error).message}`, BAD_INPUT);
    }
  };
  if (unended === 'cut-short') await dropLastLine(file, encoding);
  append((unended === 'whole' ? '\n' : '') + (format ? '' : headerLine(newFormat)));
  return (result) => append(resultLine(format ?? newFormat, result));
}
