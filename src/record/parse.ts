import { deal } from '../core/rules/deal.ts';
import type { Move } from '../core/model/move.ts';
import { failure, success, type Result } from '../core/result.ts';
import type { Variant } from '../core/rules/variant.ts';
import type { Game } from '../core/rules/game.ts';
import { entriesOf, isPileKey, readSingle, type Entries } from './entries.ts';
import { findGame, parseDealNumber, parseRules } from './fields.ts';
import { MOST_RECORD_BYTES, MOST_RECORD_MOVES, RECORD_TOO_LARGE } from './limits.ts';
import { parseMove } from './parse-move.ts';
import { parsePosition, parseRotations } from './parse-position.ts';
import type { GameRecord } from '../core/play/game-record.ts';
import { wordsOf, type Placed } from './split.ts';

function parseGame(entries: Entries, games: readonly Game[]): Result<Game> {
  const entry = entries.get('game');
  if (!entry) {
    const advice = `such as "game: ${games[0].id}"`;
    return failure(
      entries.size > 0 ? `no line names the game, ${advice}` : `there is no record here: no line ${advice}`,
    );
  }
  // A title of two words may have been wrapped between them.
  const wrapped = findGame(
    wordsOf(entry.value)
      .map(({ text }) => text)
      .join(' '),
    games,
  );
  return wrapped.ok ? wrapped : readSingle(entry, (text) => findGame(text, games));
}

function parseVariant(entries: Entries, game: Game): Result<Variant> {
  const entry = entries.get('rules');
  const words = wordsOf(entry?.value ?? []).map(({ text }) => text);
  const variant = parseRules(game, words);
  return variant.ok ? variant : failure(variant.error.message, entry?.line);
}

function parseStart(entries: Entries, variant: Variant): Result<Omit<GameRecord, 'moves'>> {
  const numbered = entries.get('deal');
  const pile = [...entries].find(([key]) => isPileKey(key));
  if (!numbered) {
    if (!pile) return failure('the record has no start: give a deal number, such as "deal: 1", or the piles');
    const position = parsePosition(variant, entries);
    return position.ok ? success({ start: position.value, deal: null }) : position;
  }
  if (pile) {
    const [name, { line }] = pile;
    return failure(`the start is given both by a deal (line ${numbered.line}) and by piles (${name}); keep one`, line);
  }
  const number = readSingle(numbered, parseDealNumber);
  if (!number.ok) return number;
  const start = deal(variant, number.value);
  const rotations = parseRotations(variant, entries);
  if (!rotations.ok) return rotations;
  if ((rotations.value ?? start.rotations) === start.rotations) return success({ start, deal: number.value });
  return failure(`a numbered deal starts with ${start.rotations} rotations`, entries.get('rotations')?.line);
}

function parseMoves(words: readonly Placed[], variant: Variant): Result<Move[]> {
  if (words.length > MOST_RECORD_MOVES) {
    return failure('this is too many moves for a record: the limit is 100,000', words[MOST_RECORD_MOVES].line);
  }
  const moves: Move[] = [];
  for (const { text, line } of words) {
    const move = parseMove(variant, text);
    if (!move.ok) return failure(`move ${moves.length + 1}: ${move.error.message}`, line);
    moves.push(move.value);
  }
  return success(moves);
}

interface ParsedRecord extends GameRecord {
  /** The line on which each move stands. */
  readonly lines: readonly number[];
}

/** Reads a record, canonical or as a person typed it. Its start is checked; its moves are not yet played. */
export function parseRecord(text: string, games: readonly Game[]): Result<ParsedRecord> {
  if (text.length > MOST_RECORD_BYTES) return RECORD_TOO_LARGE;
  const entries = entriesOf(text, games);
  if (!entries.ok) return entries;
  const game = parseGame(entries.value, games);
  if (!game.ok) return game;
  const variant = parseVariant(entries.value, game.value);
  if (!variant.ok) return variant;
  const start = parseStart(entries.value, variant.value);
  if (!start.ok) return start;
  const words = wordsOf(entries.value.get('moves')?.value ?? []);
  const moves = parseMoves(words, variant.value);
  if (!moves.ok) return moves;
  return success({ ...start.value, moves: moves.value, lines: words.map(({ line }) => line) });
}
