import { unwrap } from '../../core/result.ts';
import type { Game } from '../../core/rules/game.ts';
import { changedOptions, variantOf, type Variant } from '../../core/rules/variant.ts';
import { counted } from '../../wording/names.ts';
import { formatDuration } from '../session/duration.ts';
import { linkToDaily, linkToDeal } from '../session/links.ts';
import type { Scene, Win } from '../session/session.ts';
import { dayName, howWon, rulesName } from '../session/wording.ts';
import type { SavedGame } from '../storage/saved-game.ts';

// A result names no move and links to the cards as they were dealt, so it spoils nothing.

function challenge(cards: string, variant: Variant, win: Win | null, link: string): string {
  const what = changedOptions(variant).length > 0 ? `${cards} (${rulesName(variant)})` : cards;
  if (!win || win.midway) return `Can you win ${what}? ${link}`;
  const effort = `${formatDuration(win.seconds)} and ${counted(win.moves, 'move')}, ${howWon(win)}`;
  return `I won ${what} in ${effort}. Can you? ${link}`;
}

function dailyLine(variant: Variant, date: string, win: Win | null): string {
  return challenge(`the ${variant.game.title} Daily for ${dayName(date)}`, variant, win, linkToDaily(variant, date));
}

/** For that date's Daily, as the log has it. */
export function dailyResult(game: Game, date: string, { options, win, midway }: SavedGame): string {
  const played = variantOf(game, options);
  return dailyLine(unwrap(played.ok ? played : variantOf(game)), date, win && { ...win, midway });
}

export function resultLine(scene: Scene, win: Win | null): string {
  const { variant, deal, origin } = scene;
  if (origin.daily) return dailyLine(variant, origin.daily, win);
  const cards = deal === null ? `this game of ${variant.game.title}` : `${variant.game.title} deal ${deal}`;
  return challenge(cards, variant, win, linkToDeal(scene));
}
