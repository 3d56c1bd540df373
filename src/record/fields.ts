import { LAST_DEAL, isDealNumber } from '../core/rules/deal.ts';
import { failure, success, type Result } from '../core/result.ts';
import { variantOf, type Variant } from '../core/rules/variant.ts';
import type { Game } from '../core/rules/game.ts';
import { listed } from '../wording/names.ts';
import { nearest } from './spelling.ts';
import { clipped, quoted, tidied } from './text.ts';

// The values that records, addresses and the command line have in common.

/** Digits, with or without commas between thousands. "1.234" and "100 200" could mean other things. */
export function parseDealNumber(text: string): Result<number> {
  const digits = tidied(text);
  const number = /^(\d+|[1-9]\d{0,2}(,\d{3}){1,3})$/.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
  if (isDealNumber(number)) return success(number);
  return failure(`${quoted(text)} is not a deal number, which is a whole number from 1 to ${LAST_DEAL}`);
}

function asId(name: string): string {
  return tidied(name)
    .toLowerCase()
    .replace(/[ _-]+/g, '-');
}

/** By id or by title. */
export function findGame(text: string, games: readonly Game[]): Result<Game> {
  const name = asId(text);
  const game = games.find(({ id, title }) => name === id || name === asId(title));
  if (game) return success(game);
  const ids = games.map(({ id }) => id);
  const meant = nearest(name, ids, 3) ?? ids.find((id) => name.includes(id) || (name.length > 3 && id.includes(name)));
  const advice = meant ? `did you mean ${meant}?` : `the games are ${listed(ids, 'and')}`;
  return failure(`there is no game ${quoted(text)}; ${advice}`);
}

/** Other words for the two values of an option that is on or off. */
function asSwitch(game: Game, name: string, value: string): string {
  const meant = /^(yes|true)$/.test(value) ? 'on' : /^(no|false)$/.test(value) ? 'off' : value;
  const option = game.options.find((candidate) => candidate.name === name);
  return option?.values.some((choice) => choice.value === meant) ? meant : value;
}

export function parseOptions(game: Game, pairs: readonly (readonly [string, string])[]): Result<Variant> {
  const chosen = new Map<string, string>();
  for (const pair of pairs) {
    // Clipped because a refusal repeats them. No valid name or value is changed by it.
    const [name, written] = pair.map((text) => clipped(tidied(text).toLowerCase()));
    const value = asSwitch(game, name, written);
    const earlier = chosen.get(name) ?? value;
    if (earlier !== value) return failure(`the rule option ${name} is given twice, as "${earlier}" and as "${value}"`);
    chosen.set(name, value);
  }
  return variantOf(game, Object.fromEntries(chosen));
}

/** Options written `name=value`. */
export function parseRules(game: Game, words: readonly string[]): Result<Variant> {
  const pairs: [string, string][] = [];
  if (words.length === 1 && /^(none|default|standard|-)$/i.test(words[0])) return variantOf(game);
  for (const word of words) {
    const [name, ...values] = word.split('=');
    if (values.length !== 1) return failure(`${quoted(word)} is not a rule option, which is written name=value`);
    pairs.push([name, values[0]]);
  }
  return parseOptions(game, pairs);
}
