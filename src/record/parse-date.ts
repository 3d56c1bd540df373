import { dateOf, dayNumber } from '../core/date.ts';
import { failure, success, type Result } from '../core/result.ts';
import { quoted, tidied } from './text.ts';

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
