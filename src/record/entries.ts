import { failure, success, type Failure, type Result } from '../core/result.ts';
import type { Game } from '../core/rules/game.ts';
import { findGame } from './fields.ts';
import { parseCard } from './parse-card.ts';
import { looksLikeMove } from './parse-move.ts';
import { nearest } from './spelling.ts';
import { wordsOf, type Placed } from './split.ts';
import { quoted, tidied } from './text.ts';

/** One key of a record. */
export interface Entry {
  readonly line: number;
  /** What follows the colon, then each line that it was wrapped onto. None is empty. */
  readonly value: Placed[];
}

export type Entries = ReadonlyMap<string, Entry>;

const NAMED_KEYS = ['game', 'rules', 'deal', 'rotations', 'moves'];
const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;
const KEYED_LINE = /^([a-z]+) ?(\d*) ?:(.*)$/i;

export function isPileKey(key: string): boolean {
  return /^([swr]|[tfc]\d{1,3})$/.test(key);
}

/** A line without its comment and mail quoting. No card starts with ">", so quoting is never part of one. */
function contentOf(line: string): string {
  return tidied(line)
    .replace(/#.*/, '')
    .replace(/^[>|, ;]+/, '')
    .trim();
}

function unknownKey(key: string, line: number): Failure {
  const meant = nearest(key, NAMED_KEYS, 2);
  const advice = meant ? `did you mean ${meant}?` : `the keys are ${NAMED_KEYS.join(', ')} and the names of piles`;
  return failure(`${quoted(key)} is not a key of a record; ${advice}`, line);
}

function isNotation({ text }: Placed): boolean {
  return looksLikeMove(text) || parseCard(text) !== null || /^[a-z]+=\w+$/i.test(text);
}

/** Whether an unknown key is a slip for a real one, rather than the start of a title such as "Name: Spider". */
function isMisspeltKey(key: string, value: string, games: readonly Game[]): boolean {
  if (nearest(key, ['rules', 'moves'], 1)) return true;
  if (/^\d+$/.test(value)) return nearest(key, ['deal', 'rotations'], 1) !== undefined;
  return /^(?!name)\D+$/.test(key) && nearest(key, ['game'], 1) !== undefined && findGame(value, games).ok;
}

/** Whether a line opens with the word for rules or moves and goes on to give one, whatever else is amiss in it. */
function givesRulesOrMoves(text: string): boolean {
  if (/^\W*rules\b/i.test(text)) return /\w ?= ?\w/.test(text);
  return /^\W*moves\b/i.test(text) && text.split(/[^\w-]+/).some(looksLikeMove);
}

/**
 * What stands above the first key is a title, and is passed over. So a line there that was meant as part of the
 * record has to be told from one: rules or moves under a misspelt key would be lost without a word.
 */
function titleFault({ text, line }: Placed, key: string, games: readonly Game[]): Failure | null {
  const value = text.slice(text.lastIndexOf(':') + 1).trim();
  if (games.some(({ options }) => options.some(({ name }) => name === key))) {
    return failure(`${key} is a rule option, which is written "rules: ${key}=value"`, line);
  }
  if (key !== '' && isMisspeltKey(key, value, games)) return unknownKey(key, line);
  const words = wordsOf([{ text: value, line }]);
  const lacksColon = words.length > 1 && isMisspeltKey(words[0].text.toLowerCase(), '', games);
  const allNotation = words.length > 0 && words.slice(lacksColon ? 1 : 0).every(isNotation);
  if (!allNotation && !givesRulesOrMoves(text)) return null;
  return failure(`${quoted(text)} looks like part of the record, but does not start with a key and a colon`, line);
}

/** Sorts a record's lines by key. Every line below the title is either understood or refused. */
export function entriesOf(text: string, games: readonly Game[]): Result<Entries> {
  const entries = new Map<string, Entry>();
  let current: Entry | undefined;
  for (const [index, raw] of text.split(LINE_END).entries()) {
    const line = index + 1;
    let content = raw && contentOf(raw);
    if (content === '') continue;
    const keyed = KEYED_LINE.exec(content);
    const key = keyed ? (keyed[1] + keyed[2]).toLowerCase() : '';
    if (keyed && (NAMED_KEYS.includes(key) || isPileKey(key))) {
      const earlier = entries.get(key)?.line;
      if (earlier !== undefined) {
        const advice = key === 'game' ? '; a file holds one record' : '';
        return failure(`${key} is given twice, here and on line ${earlier}${advice}`, line);
      }
      current = { line, value: [] };
      entries.set(key, current);
      content = keyed[3].replace(/^[ ,;]+/, '');
    } else if (!current) {
      const fault = titleFault({ text: content, line }, key, games);
      if (fault) return fault;
    } else if (keyed) return unknownKey(key, line);
    if (content !== '') current?.value.push({ text: content, line });
  }
  return success(entries);
}

/** Reads a value that is one thing, such as a number, and gives any refusal its line. */
export function readSingle<T>({ line, value }: Entry, parse: (text: string) => Result<T>): Result<T> {
  const [first, stray] = value;
  // The likeliest cause is "deal: #1234".
  if (!first) return failure('no value follows the colon; note that # starts a comment', line);
  let end = first.text.length;
  // A spreadsheet pads short rows with separators.
  while (end > 0 && ' ,;'.includes(first.text[end - 1])) end--;
  const parsed = parse(first.text.slice(0, end));
  if (!parsed.ok) return failure(parsed.error.message, first.line);
  return stray ? failure(`${quoted(stray.text)} does not start with a key and a colon`, stray.line) : parsed;
}
