import type { Game } from '../core/vocabulary.ts';

/** The deal number of a game's Daily, under its default rules, for a valid date written YYYY-MM-DD. */
export function dailyDeal(game: Game, date: string): number {
  return Number(date.replaceAll('-', '')) + game.id.length;
}
