import type { Position } from '../core/model/position.ts';
import type { GameRecord } from '../core/play/game-record.ts';
import { failure, success, type Result } from '../core/result.ts';
import { deal } from '../core/rules/deal.ts';
import type { Game } from '../core/rules/game.ts';
import type { Variant } from '../core/rules/variant.ts';
import type { ForeignBoard } from './boards/board.ts';
import { findJsonBoard } from './boards/json-board.ts';
import { findLineBoard } from './boards/line-board.ts';
import { readSingle, sortLines, type Entries, type SortedLines } from './entries.ts';
import { findGame, parseDealNumber, parseRules } from './fields.ts';
import { isPileKey, keyOf } from './keys.ts';
import { MOST_RECORD_BYTES, RECORD_TOO_LARGE } from './limits.ts';
import { linesOf, undecorated } from './lines.ts';
import { moveWords, parseMoves } from './move-list.ts';
import { acceptPosition, keyedPiles, parseRotations } from './parse-position.ts';
import { disagreement } from './prose.ts';
import { wordsOf, type Placed } from './split.ts';

/** How the refusal of a board starts when nothing names its game. A caller can add how its own user names one. */
export const BOARD_NAMES_NO_GAME = 'this board does not name its game';

const RICH_TEXT = failure('this is rich text (RTF), not plain text; save it as plain text, or copy the words out');

/** Whether the prose may name another game than the one that would be assumed, as "Spider" over "deal: 5" does. */
function mayNameAnother({ entries, prose }: SortedLines, games: readonly Game[], { game }: Variant): boolean {
  const words = prose.map(({ text }) => text.toLowerCase().replaceAll('-', ' ')).join('\n');
  const isNamed = ({ id, title }: Game): boolean =>
    words.includes(title.toLowerCase()) && id !== game.id && !game.title.includes(title);
  return entries.has('deal') && games.some(isNamed);
}

function parseGame(sorted: SortedLines, games: readonly Game[], assumed?: Variant, isBoard = false): Result<Game> {
  const { entries } = sorted;
  const entry = entries.get('game');
  if (!entry) {
    const advice = `such as "game: ${games[0].id}"`;
    if (entries.size === 0 && !isBoard) return failure(`there is no record here: no line ${advice}`);
    if (assumed && !mayNameAnother(sorted, games, assumed)) return success(assumed.game);
    return failure(isBoard ? BOARD_NAMES_NO_GAME : `no line names the game, ${advice}`);
  }
  // A title of two words may have been wrapped between them.
  const words = wordsOf(entry.value).map(({ text }) => text);
  const wrapped = findGame(words.join(' '), games);
  return wrapped.ok ? wrapped : readSingle(entry, (text) => findGame(text, games));
}

function parseVariant(entries: Entries, game: Game, assumed?: Variant): Result<Variant> {
  const entry = entries.get('rules');
  if (assumed && !entry && !entries.has('game')) return success(assumed);
  const words = wordsOf(entry?.value ?? []).map(({ text }) => text);
  const variant = parseRules(game, words);
  return variant.ok ? variant : failure(variant.error.message, entry?.line);
}

function parsePiles(entries: Entries, variant: Variant, board: ForeignBoard | null): Result<Position> {
  const rotations = parseRotations(variant, entries);
  if (!rotations.ok) return rotations;
  const piles = board ? board.pilesFor(variant) : keyedPiles(variant, entries);
  return piles.ok ? acceptPosition(variant, piles.value, rotations.value) : piles;
}

function parseStart(entries: Entries, variant: Variant, board: ForeignBoard | null): Result<Omit<GameRecord, 'moves'>> {
  const numbered = entries.get('deal');
  const pile = [...entries].find(([key]) => isPileKey(key));
  if (!numbered) {
    if (!pile && !board) return failure('the record has no start: give a deal number, such as "deal: 1", or the piles');
    const position = parsePiles(entries, variant, board);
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

/** Another program's board is looked for only in a text that has no start of our own kind. */
function findBoard(lines: readonly Placed[]): Result<ForeignBoard | null> {
  const keys = lines.map(({ text }) => keyOf(text)?.key ?? '');
  if (keys.some((key) => key === 'deal' || isPileKey(key))) return success(null);
  return findJsonBoard(lines) ?? findLineBoard(lines) ?? success(null);
}

interface ParsedRecord extends GameRecord {
  /** The line on which each move stands. */
  readonly lines: readonly number[];
}

function parseLines(lines: readonly Placed[], games: readonly Game[], assumed?: Variant): Result<ParsedRecord> {
  const board = findBoard(lines);
  if (!board.ok) return board;
  const sorted = sortLines(board.value?.otherLines ?? lines, games);
  if (!sorted.ok) return sorted;
  const { entries, prose } = sorted.value;
  const game = parseGame(sorted.value, games, assumed, board.value !== null);
  if (!game.ok) return game;
  const variant = parseVariant(entries, game.value, assumed);
  if (!variant.ok) return variant;
  const words = moveWords(entries.get('moves')?.value ?? []);
  const atOdds = disagreement(prose, variant.value, words);
  if (atOdds) return atOdds;
  const start = parseStart(entries, variant.value, board.value);
  if (!start.ok) return start;
  const moves = parseMoves(words, variant.value);
  return moves.ok ? success({ ...start.value, moves: moves.value, lines: words.map(({ line }) => line) }) : moves;
}

/** Reads a record or a board, canonical or as a person typed it. Its start is checked; its moves are not yet played. */
export function parseRecord(text: string, games: readonly Game[], assumed?: Variant): Result<ParsedRecord> {
  if (text.length > MOST_RECORD_BYTES) return RECORD_TOO_LARGE;
  if (text.trimStart().startsWith('{\\rtf')) return RICH_TEXT;
  // As written first: a leading dash may be half of a wrapped move, and a title in quotation marks may start like a key.
  const lines = linesOf(text);
  const asWritten = parseLines(lines, games, assumed);
  if (asWritten.ok) return asWritten;
  const plain = lines.map(undecorated);
  const differs = plain.some((line, index) => line.text !== lines[index].text);
  return differs && !findJsonBoard(lines) ? parseLines(plain, games, assumed) : asWritten;
}
