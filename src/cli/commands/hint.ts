import { hint } from '../../hint/hint.ts';
import { formatMove } from '../../core/model/move.ts';
import { print, printJson } from '../output.ts';
import { recordsIn, type ReadOptions } from '../records.ts';

export interface HintOptions extends ReadOptions {
  readonly json?: boolean;
}

export async function run(files: readonly string[], options: HintOptions): Promise<void> {
  const { json } = options;
  for await (const { file, label, attempt } of recordsIn(files, options)) {
    const { move: found, text } = hint(attempt);
    const move = found === null ? null : formatMove(attempt.variant, found);
    await (json ? printJson({ file, move, text }) : print(`${label}${move === null ? '' : `${move}  `}${text}\n`));
  }
}
