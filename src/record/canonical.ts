import type { Position } from '../core/model/position.ts';
import { isUnknown, unnamedCards } from '../core/model/unknown.ts';
import { Attempt } from '../core/play/attempt.ts';
import { deal, isDealNumber } from '../core/rules/deal.ts';
import type { Game } from '../core/rules/game.ts';
import { variantOf, type Variant } from '../core/rules/variant.ts';
import { faultOf, positionOf, seedOf } from './accept.ts';
import { formatRecord } from './format.ts';
import { MOST_RECORD_BYTES, MOST_RECORD_MOVES } from './limits.ts';
import { parseCard } from './parse-card.ts';
import { parseMove } from './parse-move.ts';

/** The lines that say something, singly spaced. A `#` with no space after it may number a move, so it stays. */
function plainLines(text: string): string[] {
  return text
    .replace(/# [^\p{Cc}\u2028\u2029]*/gu, '')
    .split('\n')
    .map((line) => line.replace(/[ \t]+/g, ' ').replace(/^ | ?\r?$/g, ''))
    .filter(Boolean);
}

function startOf(variant: Variant, words: (key: string) => string[] | undefined): Position | null {
  const piles = variant.piles.map(({ name, kind }, pile) => {
    const seed = kind === 'foundation' ? seedOf(variant, pile) : null;
    return words(name)?.flatMap((word) => parseCard(word) ?? []) ?? (seed === null ? [] : [seed]);
  });
  const cards = piles.flat();
  const rotations = variant.rules.rotations && Number(words('rotations')?.[0]);
  const isPack =
    cards.length === variant.cards.length && unnamedCards({ variant, piles }).length === cards.filter(isUnknown).length;
  if (!isPack || !Number.isInteger(rotations) || rotations < 0 || rotations > variant.rules.rotations) return null;
  const position = positionOf(variant, piles, rotations);
  return faultOf(position) ? null : position;
}

/**
 * Reads a sound record of that game as `formatRecord` writes it, which is what links and saved games hold. Comments,
 * spacing and the order of lines are free, and an empty pile or a foundation with only its first card may be left out.
 * It is small enough to load before the first cards. Any other text gives null, and is for `readAttempt`.
 */
export function readCanonical(text: string, game: Game): Attempt | null {
  if (text.length > MOST_RECORD_BYTES) return null;
  const lines = plainLines(text);
  const split = lines.map((line) => line.split(' '));
  const words = (key: string): string[] | undefined => split.find(([first]) => first === `${key}:`)?.slice(1);
  const [rules = [], moves = []] = [words('rules'), words('moves')];
  const variant = variantOf(game, Object.fromEntries(rules.map((rule) => rule.split('=') as [string, string])));
  if (!variant.ok || !words('game') || moves.length > MOST_RECORD_MOVES) return null;
  const number = Number(words('deal')?.[0]);
  const start = isDealNumber(number) ? deal(variant.value, number) : startOf(variant.value, words);
  if (!start) return null;
  const attempt = new Attempt(start, isDealNumber(number) ? number : null);
  for (const word of moves) {
    const move = parseMove(variant.value, word);
    if (!move.ok || !attempt.play([move.value]).ok) return null;
  }
  // Whatever was passed over above shows here, as a line that is given twice or would not be written.
  const written = new Set(formatRecord(attempt.record).split('\n'));
  return lines.every((line) => written.delete(line)) ? attempt : null;
}
