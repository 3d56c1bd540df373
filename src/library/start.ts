import { Attempt as KernelAttempt } from '../core/play/attempt.ts';
import { parseDate } from '../record/parse-date.ts';
import { deal as dealPosition } from '../core/rules/deal.ts';
import { decodeText } from '../record/decode.ts';
import { findGame, parseDealNumber, parseOptions } from '../record/fields.ts';
import { MOST_RECORD_BYTES, RECORD_TOO_LARGE } from '../record/limits.ts';
import { readAttempt } from '../record/read.ts';
import { success, unwrap, type Result } from '../core/result.ts';
import { variantOf } from '../core/rules/variant.ts';
import { dailyDeal } from '../games/daily.ts';
import { games as declared } from '../games/index.ts';
import { published } from './attempt.ts';
import type { Attempt, Game, Rules } from './types.ts';

export const games: readonly Game[] = declared.map(({ id, title, options }) => ({
  id,
  title,
  options: options.map(({ name, values }) => ({ name, values: values.map(({ value }) => value) })),
}));

/** Starts a numbered deal. Rule options that are left out take their defaults. */
export function deal(game: string, number: number, rules: Rules = {}): Result<Attempt> {
  const found = findGame(game, declared);
  if (!found.ok) return found;
  // A caller without types may well write { suits: 2 }.
  const pairs = Object.entries(rules).map(([name, value]) => [name, String(value)] as const);
  const variant = parseOptions(found.value, pairs);
  if (!variant.ok) return variant;
  const checked = parseDealNumber(String(number));
  if (!checked.ok) return checked;
  return success(published(new KernelAttempt(dealPosition(variant.value, checked.value), checked.value)));
}

/** Starts the Daily of a date written YYYY-MM-DD. */
export function daily(game: string, date: string): Result<Attempt> {
  const found = findGame(game, declared);
  if (!found.ok) return found;
  const day = parseDate(String(date));
  return day.ok ? deal(game, dailyDeal(unwrap(variantOf(found.value)), day.value)) : day;
}

/** Reads a record from its text or from a file's bytes, and plays its moves. */
export function readRecord(record: string | Uint8Array): Result<Attempt> {
  if (record.length > MOST_RECORD_BYTES) return RECORD_TOO_LARGE;
  const text = typeof record === 'string' ? success(record) : decodeText(record);
  const read = text.ok ? readAttempt(text.value, declared) : text;
  return read.ok ? success(published(read.value)) : read;
}
