import { hint } from '../../hint/hint.ts';
import { loadAdviser } from '../../hint/adviser-for.ts';
import { wordHint } from '../../wording/hint.ts';
import { inWords } from '../../wording/message.ts';
import { formatMove } from '../../core/model/move.ts';
import { print, printJson } from '../output.ts';
import { recordsIn, type ReadOptions } from '../records.ts';

export interface HintOptions extends ReadOptions {
  readonly json?: boolean;
}

export async function run(files: readonly string[], options: HintOptions): Promise<void> {
  const { json } = options;
  for await (const { file, label, attempt } of recordsIn(files, options)) {
    const found = hint(await loadAdviser(attempt.variant), attempt);
    const text = inWords(wordHint(attempt.position, found));
    const move = found.move === null ? null : formatMove(attempt.variant, found.move);
    await (json ? printJson({ file, move, text }) : print(`${label}${move === null ? '' : `${move}  `}${text}\n`));
  }
}
