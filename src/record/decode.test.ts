import { expect, it } from 'vitest';
import { decodeText } from './decode.ts';

const text = 'game: crescent\r\nt1: 7♥ 8♠\r\n';
const little = (content) => Buffer.from(content, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', little(text)],
  ['UTF-16 with a mark', little(`\ufeff${text}`)],
  ['big-endian UTF-16', little(text).swap16()],
  ['big-endian UTF-16 with a mark', little(`\ufeff${text}`).swap16()],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ ok: true, value: text });
});

it("decodes Windows-1252's dashes and no-break space", () => {
  expect(decodeText(Buffer.from('t1\x96t2\xa0t3\x97t4\x9f', 'latin1')).value).toBe('t1–t2\u00a0t3—t4Ÿ');
});

it('refuses a picture, and UTF-16 that is cut short', () => {
  expect(decodeText(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')).error.message).toContain('not a text file');
  expect(decodeText(little(`\ufeff${text}`).subarray(0, -1)).error.message).toContain('damaged');
});
