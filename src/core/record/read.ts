import { Attempt } from '../attempt.ts';
import { formatMove } from '../move.ts';
import { failure, success, type Result } from '../result.ts';
import type { Game } from '../vocabulary.ts';
import { parseWithLines } from './parse.ts';

/** Reads a record and plays its moves, each as a step that Undo can take back. */
export function readAttempt(text: string, games: readonly Game[]): Result<Attempt> {
  const parsed = parseWithLines(text, games);
  if (!parsed.ok) return parsed;
  const { record, lines } = parsed.value;
  const attempt = new Attempt(record.start, record.deal);
  for (const [index, move] of record.moves.entries()) {
    const played = attempt.play([move]);
    if (played.ok) continue;
    const written = formatMove(attempt.variant, move);
    return failure(`move ${index + 1} (${written}) is illegal: ${played.refusal.text}`, lines[index]);
  }
  return success(attempt);
}
