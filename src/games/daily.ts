import { dayNumber } from '../core/date.ts';
import type { Game } from '../core/vocabulary.ts';
import dailies from './dailies.json' with { type: 'json' };

/** The Monday on which every game's catalogue starts. */
export const FIRST_DAILY = '2026-11-30';

/** By game id: weeks of seven deal numbers, Monday first. A game's entry never changes once it is there. */
export type Catalogue = Readonly<Record<string, readonly (readonly number[])[] | undefined>>;

export const catalogue: Catalogue = dailies;

/** The deal number of a game's Daily, under its default rules, for a valid date written YYYY-MM-DD. */
export function dailyDeal(game: Game, date: string): number {
  const deals = catalogue[game.id]?.flat();
  // A game that is still being added can be tried out before its catalogue is built. The tests ask for that.
  if (!deals) return Number(date.replaceAll('-', ''));
  // Whole weeks keep each deal on its weekday as the catalogue repeats, forwards and backwards.
  const days = dayNumber(date) - dayNumber(FIRST_DAILY);
  return deals[((days % deals.length) + deals.length) % deals.length];
}
