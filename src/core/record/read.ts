import { Attempt } from '../attempt.ts';
import type { Result } from '../result.ts';
import type { Game } from '../vocabulary.ts';
import { parseRecord } from './parse.ts';

/** Reads a record and plays its moves, each as a step that Undo can take back. */
export function readAttempt(text: string, games: readonly Game[]): Result<Attempt> {
  const parsed = parseRecord(text, games);
  return parsed.ok ? Attempt.replay(parsed.value, parsed.value.lines) : parsed;
}
