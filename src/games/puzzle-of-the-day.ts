import { dayNumber, weekdayOf } from '../core/date.ts';

/**
 * The number of a date's puzzle, among that many. Puzzles are numbered from easy to hard, so each weekday works through
 * its own seventh of them: the easiest on Mondays and the hardest on Sundays, as with the Dailies.
 */
export function puzzleOfTheDay(count: number, date: string): number {
  const weekday = weekdayOf(date);
  const first = Math.floor((count * weekday) / 7);
  const size = Math.floor((count * (weekday + 1)) / 7) - first;
  const week = (dayNumber(date) - weekday + 3) / 7;
  return first + (((week % size) + size) % size) + 1;
}
