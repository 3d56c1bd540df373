import { quoted, tidied } from './record/text.ts';
import { failure, success, type Result } from './result.ts';

// A date here is a day of the calendar, written YYYY-MM-DD. It has no time of day, and so no time zone.

const MS_A_DAY = 86_400_000;

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / MS_A_DAY;
}

export function dateOf(day: number): string {
  return new Date(day * MS_A_DAY).toISOString().slice(0, 10);
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(dayNumber(date) * MS_A_DAY).getUTCDay() + 6) % 7;
}

/** Takes the year first only, because 01/02/2027 is a different day on either side of the Atlantic. */
export function parseDate(text: string): Result<string> {
  const date = tidied(text);
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) {
    return failure(`${quoted(text)} is not a date written YYYY-MM-DD, such as 2027-01-31`);
  }
  // Some engines read 30 February as a day in March.
  const day = dayNumber(date);
  return Number.isNaN(day) || dateOf(day) !== date ? failure(`the calendar has no date ${date}`) : success(date);
}
