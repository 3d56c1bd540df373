import type { Variant } from '../../core/rules/variant.ts';
import { listed } from '../../wording/names.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Aid, Win } from './session.ts';

const AID_NAMES: readonly [Aid, string][] = [
  ['hint', 'Hint'],
  ['undo', 'Undo'],
  ['coach', 'the Coach'],
];

/** "without help", or "with Hint and Undo". */
function helpUsed(aids: readonly Aid[]): string {
  const names = AID_NAMES.filter(([aid]) => aids.includes(aid)).map(([, name]) => name);
  return names.length > 0 ? `with ${listed(names, 'and')}` : 'without help';
}

/** A day of the calendar in words, which no time zone can shift. */
export function dayName(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** Where a game has several options, only those that were changed are named, to fit a phone. */
export function rulesName({ game, options }: Variant): string {
  const labels = game.options.flatMap(({ name, values }) => {
    const chosen = values.findIndex(({ value }) => value === options[name]);
    const { label, brief = label } = values[chosen];
    return chosen > 0 || game.options.length === 1 ? brief : [];
  });
  return labels.join(' · ') || 'The usual rules';
}

/** How a game was won: "without help", "begun midway, with Undo" or "with moves played by the Coach". */
export function howWon({ aids, coached, midway }: Win): string {
  const others = aids.filter((aid) => aid !== 'coach');
  const byCoach = others.length > 0 ? `${helpUsed(others)}, and moves` : 'with moves';
  const help = coached ? `${byCoach} played by the Coach` : helpUsed(aids);
  if (!midway) return help;
  // What help went into the moves that came before is not known.
  return aids.length > 0 ? `begun midway, ${help}` : 'begun midway';
}

export function dealName({ origin, start }: SavedGame): string {
  if (origin.daily) return `Daily for ${dayName(origin.daily, { dateStyle: 'medium' })}`;
  return typeof start === 'number' ? `Deal ${start}` : 'A game from a position';
}
