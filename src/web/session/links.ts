import { formatRecord } from '../../record/format.ts';
import type { GameRecord } from '../../core/play/game-record.ts';
import { changedOptions } from '../../core/rules/variant.ts';
import type { Game } from '../../core/rules/game.ts';

/** The games' pages stand side by side, wherever the site is hosted. */
export function pageOf(game: Game): string {
  return new URL(`../${game.id}/`, location.href).href;
}

export function linkToPosition(record: GameRecord): string {
  return `${pageOf(record.start.variant.game)}#record=${encodeURIComponent(formatRecord(record))}`;
}

/** A link to the cards before any move. */
export function linkToDeal({ start, deal }: GameRecord): string {
  if (deal === null) return linkToPosition({ start, deal, moves: [] });
  const query = new URLSearchParams([['deal', String(deal)], ...changedOptions(start.variant)]);
  return `${pageOf(start.variant.game)}?${query.toString()}`;
}

export function linkToDaily(game: Game, date: string): string {
  return `${pageOf(game)}?daily=${date}`;
}
