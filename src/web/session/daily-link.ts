import { parseDate } from '../../record/parse-date.ts';
import { failure, success, type Result } from '../../core/result.ts';
import type { Game } from '../../core/rules/game.ts';
import { dailyAttempt } from './deals.ts';
import type { Linked } from './session.ts';
import { today } from './today.ts';

/** The Daily of the date in a link. It has a file of its own so that no other link waits for the reader of dates. */
export async function readDaily(game: Game, text: string): Promise<Result<Linked>> {
  const date = parseDate(text);
  if (!date.ok) return date;
  if (date.value > today()) return failure(`the Daily for ${date.value} is in the future; today is ${today()}`);
  return success({ attempt: await dailyAttempt(game, date.value), origin: { daily: date.value } });
}
