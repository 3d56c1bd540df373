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
