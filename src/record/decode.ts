import { failure, success, type Result } from '../core/result.ts';

/** Bytes 0x80 to 0x9f of Windows-1252, which some releases of Node decode as control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 4096;

/** The encoding that a byte-order mark declares, or that the zero halves of UTF-16's Latin letters betray. */
export function evidentEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= sample.length / 8) return null;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeWindows(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);
}

/** A file's text, in whichever encoding Notepad saved it: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = evidentEncoding(bytes);
  const text = encoding ? decodeStrictly(bytes, encoding) : (decodeStrictly(bytes, 'utf-8') ?? decodeWindows(bytes));
  if (text === null) return failure(`this file starts as ${encoding?.toUpperCase()} text, but is damaged or cut short`);
  return text.includes('\0') ? failure('this is not a text file in UTF-8, UTF-16 or Windows-1252') : success(text);
}
