import { formatRecord } from '../../record/format.ts';
import type { GameRecord } from '../../core/play/game-record.ts';

/** Some mail programs drop or cut a longer address. */
const LONGEST_MAIL_LINK = 1900;

function comments(lines: readonly string[]): string {
  return lines.map((line) => `${`# ${line}`.trimEnd()}\n`).join('');
}

/** All but the record is written as comments, so the whole report opens as a record. */
export function reportText(words: string, facts: readonly string[], record: GameRecord): string {
  const said = words.trim() === '' ? [] : words.trim().split(/\r\n|[\n\v\f\r\x85\u2028\u2029]/);
  return comments(said) + formatRecord(record) + comments(facts);
}

/** Null where the text does not fit in a link. */
export function mailLink(contact: string, subject: string, text: string): string | null {
  // URLSearchParams copes with half an emoji, where encodeURIComponent throws; but mail wants no plus for a space.
  const query = new URLSearchParams({ subject, body: text.replaceAll('\n', '\r\n') }).toString();
  const link = `mailto:${contact}?${query.replaceAll('+', '%20')}`;
  return link.length <= LONGEST_MAIL_LINK ? link : null;
}
