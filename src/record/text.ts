const LONGEST_ECHO = 40;
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what editors, keyboards and mail do to one line. Unicode's own compatibility folding goes too far,
 * since it would read "12²" as 122.
 */
export function tidied(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, (mark) => (mark === '\u200b' ? ' ' : ''))
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whatever could move a terminal's cursor, break the line or turn the writing round. */
export const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** Outside text, short and harmless enough to show in a message. */
export function clipped(text: string): string {
  return printable(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text);
}

export function quoted(text: string): string {
  return `"${clipped(text)}"`;
}
