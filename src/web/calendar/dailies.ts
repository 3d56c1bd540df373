import { dateOf, dayNumber, weekdayOf } from '../../core/date.ts';
import type { SavedGame } from '../storage/saved-game.ts';

export interface Dailies {
  /** By date, the first win under any rules. */
  readonly won: ReadonlyMap<string, SavedGame>;
  readonly tried: ReadonlySet<string>;
}

export function dailiesIn(attempts: readonly SavedGame[]): Dailies {
  const won = new Map<string, SavedGame>();
  const tried = new Set<string>();
  for (const saved of attempts) {
    const { daily } = saved.origin;
    if (!daily || saved.removed) continue;
    tried.add(daily);
    if (saved.win && saved.win.at < (won.get(daily)?.win?.at ?? Infinity)) won.set(daily, saved);
  }
  return { won, tried };
}

/**
 * Streaks are runs of dates, whenever each was won, so no clock change can break one. The present streak lasts
 * until a whole day has been missed, and takes in any later date won before a journey westwards.
 */
export function streaksOf(dates: Iterable<string>, today: string): { current: number; longest: number } {
  const now = dayNumber(today);
  let [current, longest, length, previous] = [0, 0, 0, NaN];
  for (const day of Array.from(dates, dayNumber).sort((a, b) => a - b)) {
    length = day === previous + 1 ? length + 1 : 1;
    previous = day;
    longest = Math.max(longest, length);
    const first = day - length + 1;
    if (day >= now - 1 && first <= now + 1) current = Math.max(current, length);
  }
  return { current, longest };
}

/** The first day of the month that lies that many months from the date's own. */
export function monthFrom(date: string, months: number): string {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

/** A month's weeks from Monday to Sunday, with null for the days of its neighbours. */
export function weeksOf(first: string): (string | null)[][] {
  const blanks = weekdayOf(first);
  const days = dayNumber(monthFrom(first, 1)) - dayNumber(first);
  return Array.from({ length: Math.ceil((blanks + days) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const offset = week * 7 + weekday - blanks;
      return offset >= 0 && offset < days ? dateOf(dayNumber(first) + offset) : null;
    }),
  );
}
