import { Attempt } from '../core/play/attempt.ts';
import type { Result } from '../core/result.ts';
import type { Game } from '../core/rules/game.ts';
import { parseRecord } from './parse.ts';
import { replayRecord } from './replay.ts';

/** Reads a record and plays its moves, each as a step that Undo can take back. */
export function readAttempt(text: string, games: readonly Game[]): Result<Attempt> {
  const parsed = parseRecord(text, games);
  return parsed.ok ? replayRecord(parsed.value, parsed.value.lines) : parsed;
}
