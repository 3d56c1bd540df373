import { changedOptions } from '../../core/rules/variant.ts';
import type { Game } from '../../core/rules/game.ts';
import { counted } from '../../wording/names.ts';
import { linkToDaily, linkToDeal } from '../session/links.ts';
import type { Scene, Win } from '../session/session.ts';
import { formatDuration } from '../session/duration.ts';
import { dayName, helpUsed, rulesName } from '../statistics/wording.ts';

// A result names no move and links to the cards as they were dealt, so it spoils nothing.

function boast(what: string, win: Win | null, link: string): string {
  if (!win || win.midway) return `Can you win ${what}? ${link}`;
  const effort = `${formatDuration(win.seconds)} and ${counted(win.moves, 'move')}, ${helpUsed(win.aids)}`;
  return `I won ${what} in ${effort}. Can you? ${link}`;
}

export function dailyResult(game: Game, date: string, win: Win | null): string {
  return boast(`the ${game.title} Daily for ${dayName(date)}`, win, linkToDaily(game, date));
}

export function resultLine({ attempt, origin }: Scene, win: Win | null): string {
  const { variant, deal } = attempt;
  if (origin.daily) return dailyResult(variant.game, origin.daily, win);
  const cards = deal === null ? `this game of ${variant.game.title}` : `${variant.game.title} deal ${deal}`;
  const rules = changedOptions(variant).length > 0 ? ` (${rulesName(variant)})` : '';
  return boast(cards + rules, win, linkToDeal(attempt.record));
}
