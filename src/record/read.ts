import type { Attempt } from '../core/play/attempt.ts';
import type { Result } from '../core/result.ts';
import type { Game } from '../core/rules/game.ts';
import type { Variant } from '../core/rules/variant.ts';
import { parseRecord } from './parse.ts';
import { replayRecord } from './replay.ts';

/**
 * Reads a record or another program's board, and plays its moves, each as a step that Undo can take back.
 * `assumed` is the game of a text that names none.
 */
export function readAttempt(text: string, games: readonly Game[], assumed?: Variant): Result<Attempt> {
  const parsed = parseRecord(text, games, assumed);
  return parsed.ok ? replayRecord(parsed.value, parsed.value.lines) : parsed;
}
