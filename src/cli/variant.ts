import type { Variant } from '../core/rules/variant.ts';
import { games } from '../games/index.ts';
import { findGame, parseRules } from '../record/fields.ts';
import { required } from './output.ts';

/** The game and the rule options that a call names. */
export function variantNamed(game: string, rules: readonly string[] = []): Variant {
  return required(parseRules(required(findGame(game, games)), rules));
}
