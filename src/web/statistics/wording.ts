import type { Variant } from '../../core/rules/variant.ts';
import { listed } from '../../wording/names.ts';
import type { Aid } from '../session/session.ts';

const AID_NAMES: readonly [Aid, string][] = [
  ['hint', 'Hint'],
  ['undo', 'Undo'],
  ['coach', 'the Coach'],
];

/** "without help", or "with Hint and Undo". */
export function helpUsed(aids: readonly Aid[]): string {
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
    return chosen > 0 || game.options.length === 1 ? values[chosen].label : [];
  });
  return labels.join('; ') || 'The usual rules';
}
