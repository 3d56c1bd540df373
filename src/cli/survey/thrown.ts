import { inspect } from 'node:util';
import { printable } from '../../record/text.ts';

const LONGEST = 200;

/** Whatever a bot threw, as one short and harmless line. */
export function describeThrown(thrown: unknown): string {
  const text = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
  return printable(text.replace(/\s+/g, ' ').slice(0, LONGEST));
}
