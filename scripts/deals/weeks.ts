import { createHash } from 'node:crypto';
import { deal } from '../../src/core/deal.ts';
import { unwrap } from '../../src/core/result.ts';
import { variantOf } from '../../src/core/variant.ts';
import type { Game } from '../../src/core/vocabulary.ts';
import { FIRST_CANDIDATE } from '../../src/games/daily.ts';
import { compareDifficulty } from '../../src/solver/grade.ts';
import { readLines, spellsWin } from './lines.ts';
import type { WonDeal } from './won-deals.ts';

export const DAYS = 7;

/**
 * Gives the easiest seventh of the deals to the Mondays, and so on up to the Sundays. Within a weekday they stand in
 * the order of their numbers, which has nothing to do with their difficulty, so that no year is harder than another.
 */
export function intoWeeks(deals: readonly WonDeal[]): WonDeal[][] {
  const weeks = Math.floor(deals.length / DAYS);
  const ranked = deals.toSorted((one, other) => compareDifficulty(one.difficulty, other.difficulty));
  const bands = Array.from({ length: DAYS }, (_, day) =>
    ranked.slice(day * weeks, (day + 1) * weeks).sort((one, other) => one.deal - other.deal),
  );
  return Array.from({ length: weeks }, (_, week) => bands.map((band) => band[week]));
}

/** The weeks as the catalogue holds them. */
export function entryOf(weeks: readonly (readonly WonDeal[])[]): string {
  const digits: (number | undefined)[] = [];
  for (const week of weeks) week.forEach(({ deal }, day) => (digits[deal - FIRST_CANDIDATE] = day + 1));
  return Array.from(digits, (digit) => digit ?? 0).join('');
}

/** Those of the deals whose kept line is missing, or does not win under the game's default rules. */
export function unproved(game: Game, deals: readonly number[]): number[] {
  const variant = unwrap(variantOf(game));
  const lines = readLines(game);
  return deals.filter((number) => !spellsWin(deal(variant, number), lines.get(number) ?? ''));
}

/** What the tests pin of a game's catalogue. */
export function fingerprint(weeks: readonly (readonly number[])[]): string {
  return createHash('sha256').update(JSON.stringify(weeks)).digest('hex').slice(0, 16);
}
