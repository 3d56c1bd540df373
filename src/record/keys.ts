import { failure, type Failure } from '../core/result.ts';
import { nearest } from './spelling.ts';
import { quoted } from './text.ts';

export const NAMED_KEYS = ['game', 'rules', 'deal', 'rotations', 'moves'];

export function isPileKey(key: string): boolean {
  return /^([swr]|[tfc]\d{1,3})$/.test(key);
}

/** Splits a line of the form `key: value`, whether or not a record has that key. */
export function keyOf(text: string): { key: string; value: string } | null {
  const match = /^([a-z]+) ?(\d*) ?:(.*)$/i.exec(text);
  return match && { key: (match[1] + match[2]).toLowerCase(), value: match[3].replace(/^[ ,;]+/, '') };
}

export function unknownKey(key: string, line: number): Failure {
  const meant = nearest(key, NAMED_KEYS, 2);
  const advice = meant ? `did you mean ${meant}?` : `the keys are ${NAMED_KEYS.join(', ')} and the names of piles`;
  return failure(`${quoted(key)} is not a key of a record; ${advice}`, line);
}
