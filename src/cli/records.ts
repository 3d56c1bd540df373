import { createReadStream } from 'node:fs';
import type { Attempt } from '../core/play/attempt.ts';
import { decodeText } from '../record/decode.ts';
import { MOST_RECORD_BYTES, RECORD_TOO_LARGE } from '../record/limits.ts';
import { readAttempt } from '../record/read.ts';
import { printable } from '../record/text.ts';
import { failure, formatProblem, success, type Result } from '../core/result.ts';
import { unknownCardsText } from '../wording/unknown.ts';
import { games } from '../games/index.ts';
import type { BudgetOptions } from './budget.ts';
import { BAD_INPUT, Complaint, WRONG_CALL, complain } from './output.ts';

const STANDARD_INPUT = '-';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission to read this file is denied',
};

/** Counts as it reads, because a pipe or a device has no size to ask for. */
async function readBytes(file: string): Promise<Result<Uint8Array>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MOST_RECORD_BYTES) return RECORD_TOO_LARGE;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return failure(READ_FAULTS[code] ?? `this file cannot be read: ${message}`);
  }
  return success(Buffer.concat(chunks));
}

async function readFile(file: string): Promise<Result<Attempt>> {
  const bytes = await readBytes(file);
  const text = bytes.ok ? decodeText(bytes.value) : bytes;
  return text.ok ? readAttempt(text.value, games) : text;
}

function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : printable(file);
}

/** What every command that reads files takes, for a board that does not name its game. */
export interface ReadOptions {
  readonly game?: string;
  readonly rule?: readonly string[];
}

/** What `solve`, `review` and `analyse` take. */
export interface SearchOptions extends ReadOptions, BudgetOptions {
  readonly jobs: number;
  readonly json?: boolean;
}

export interface Input {
  readonly file: string;
  /** What starts a line of plain output: the file's name where there are several, and otherwise nothing. */
  readonly label: string;
  readonly attempt: Attempt;
}

/** Each good record in turn, its moves played. A bad one is reported and passed over. */
export async function* recordsIn(files: readonly string[], options: ReadOptions): AsyncGenerator<Input> {
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT)) {
    throw new Complaint('standard input (-) can be read only once', WRONG_CALL);
  }
  const { game, rule } = options;
  if (rule && game === undefined) throw new Complaint('--rule goes with --game', WRONG_CALL);
  for (const file of files) {
    const read = await readFile(file);
    if (read.ok) yield { file, label: files.length > 1 ? `${nameOf(file)}: ` : '', attempt: read.value };
    else complain(`${nameOf(file)}: ${formatProblem(read.error)}`, BAD_INPUT);
  }
}

/** As `recordsIn`, for a search that sees every card: a record with `??` in it is reported too. */
export async function* knownRecordsIn(files: readonly string[], options: ReadOptions): AsyncGenerator<Input> {
  for await (const input of recordsIn(files, options)) {
    const unknown = unknownCardsText(input.attempt.position, 'record');
    if (unknown) complain(`${nameOf(input.file)}: ${unknown}`, BAD_INPUT);
    else yield input;
  }
}
