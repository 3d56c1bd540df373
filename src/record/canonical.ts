import type { Position } from '../core/model/position.ts';
import { isUnknown, unnamedCards } from '../core/model/unknown.ts';
import { Attempt } from '../core/play/attempt.ts';
import { deal, isDealNumber } from '../core/rules/deal.ts';
import type { Game } from '../core/rules/game.ts';
import { variantOf, type Variant } from '../core/rules/variant.ts';
import { faultOf, positionOf } from './accept.ts';
import { formatRecord } from './format.ts';
import { MOST_RECORD_BYTES, MOST_RECORD_MOVES } from './limits.ts';
import { parseCard } from './parse-card.ts';
import { parseMove } from './parse-move.ts';

function startOf(variant: Variant, words: (key: string) => string[]): Position | null {
  const piles = variant.piles.map(({ name }) => words(name).flatMap((word) => parseCard(word) ?? []));
  const cards = piles.flat();
  const rotations = Number(words('rotations')[0] ?? 0);
  const isPack =
    cards.length === variant.cards.length && unnamedCards({ variant, piles }).length === cards.filter(isUnknown).length;
  if (!isPack || !Number.isInteger(rotations) || rotations < 0 || rotations > variant.rules.rotations) return null;
  const position = positionOf(variant, piles, rotations);
  return faultOf(position) ? null : position;
}

/**
 * Reads a sound record of that game exactly as `formatRecord` writes it, which is what links and saved games hold.
 * It is small enough to load before the first cards. Any other text gives null, and is for `readAttempt`.
 */
export function readCanonical(text: string, game: Game): Attempt | null {
  if (text.length > MOST_RECORD_BYTES) return null;
  const lines = text.split('\n').map((line) => line.split(' '));
  const words = (key: string): string[] => lines.find(([first]) => first === `${key}:`)?.slice(1) ?? [];
  const variant = variantOf(
    game,
    Object.fromEntries(words('rules').map((rule) => rule.split('=') as [string, string])),
  );
  if (!variant.ok || words('moves').length > MOST_RECORD_MOVES) return null;
  const number = Number(words('deal')[0]);
  const start = isDealNumber(number) ? deal(variant.value, number) : startOf(variant.value, words);
  if (!start) return null;
  const attempt = new Attempt(start, isDealNumber(number) ? number : null);
  for (const word of words('moves')) {
    const move = parseMove(variant.value, word);
    if (!move.ok || !attempt.play([move.value]).ok) return null;
  }
  // Whatever was passed over above shows here.
  return formatRecord(attempt.record).trim() === text.trim() ? attempt : null;
}
