import { failure, success, type Result } from '../../core/result.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { parseDate } from '../../record/parse-date.ts';
import { dailyOf } from './daily.ts';
import type { Linked } from './session.ts';
import { latestDateOnEarth, today } from './today.ts';

/** The Daily of the date in a link. It has a file of its own so that no other link waits for the reader of dates. */
export function readDaily(variant: Variant, text: string): Result<Linked> {
  const date = parseDate(text);
  if (!date.ok) return date;
  // The link may come from a friend for whom it is already tomorrow.
  if (date.value <= latestDateOnEarth()) return success(dailyOf(variant, date.value));
  return failure(`the Daily for ${date.value} is in the future; today is ${today()}`);
}
