import type { Variant } from '../../core/rules/variant.ts';
import { dailyDeal } from '../../games/daily.ts';
import { isUnfinished, type SavedGame } from '../storage/saved-game.ts';
import { numberedAttempt } from './deals.ts';
import { hasRules } from './saved-rules.ts';
import type { Linked } from './session.ts';

export interface DailyWish {
  readonly variant: Variant;
  readonly date: string;
  /** Whether a Daily begun under other rules will do, as it does until the player has chosen any. */
  readonly anyRules?: boolean;
}

export function dailyOf(variant: Variant, date: string): Linked {
  return { attempt: numberedAttempt(variant, dailyDeal(variant, date)), origin: { daily: date } };
}

/** The attempt to go on with, or else a fresh deal. A Daily that has been won under those rules is practice. */
export function chooseDaily(wish: DailyWish, current: SavedGame, log: readonly SavedGame[]): SavedGame | Linked {
  const { variant, date, anyRules } = wish;
  const fits = (saved: SavedGame): boolean => saved.origin.daily === date && (anyRules || hasRules(saved, variant));
  const attempts = log.filter(fits).sort((a, b) => b.changed - a.changed);
  const begun = attempts.filter(isUnfinished);
  const counting = begun.filter(({ origin }) => !origin.practice);
  if (fits(current) && !current.finished && (!current.origin.practice || counting.length === 0)) return current;
  const { attempt, origin } = dailyOf(variant, date);
  const isWon = attempts.some((saved) => saved.win && hasRules(saved, variant));
  return counting.at(0) ?? begun.at(0) ?? { attempt, origin: isWon ? { ...origin, practice: true } : origin };
}
