import { hint } from '../../hint/hint.ts';
import { formatMove } from '../../core/model/move.ts';
import { print, printJson } from '../output.ts';
import { recordsIn } from '../records.ts';

export interface HintOptions {
  readonly json?: boolean;
}

export async function run(files: readonly string[], { json }: HintOptions): Promise<void> {
  for await (const { file, label, attempt } of recordsIn(files)) {
    const { move: found, text } = hint(attempt);
    const move = found === null ? null : formatMove(attempt.variant, found);
    await (json ? printJson({ file, move, text }) : print(`${label}${move === null ? '' : `${move}  `}${text}\n`));
  }
}
