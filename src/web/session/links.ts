import { formatRecord } from '../../record/format.ts';
import type { GameRecord } from '../../core/play/game-record.ts';
import { changedOptions, type Variant } from '../../core/rules/variant.ts';
import type { Game } from '../../core/rules/game.ts';

/** The games' pages stand side by side, wherever the site is hosted. */
export function pageOf(game: Game): string {
  return new URL(`../${game.id}/`, location.href).href;
}

export function linkToPosition(record: GameRecord): string {
  return `${pageOf(record.start.variant.game)}#record=${encodeURIComponent(formatRecord(record))}`;
}

function linkWithRules(variant: Variant, name: 'deal' | 'daily', value: string): string {
  return `${pageOf(variant.game)}?${new URLSearchParams([[name, value], ...changedOptions(variant)]).toString()}`;
}

/** A link to the cards before any move. */
export function linkToDeal({ start, deal }: GameRecord): string {
  if (deal === null) return linkToPosition({ start, deal, moves: [] });
  return linkWithRules(start.variant, 'deal', String(deal));
}

export function linkToDaily(variant: Variant, date: string): string {
  return linkWithRules(variant, 'daily', date);
}
