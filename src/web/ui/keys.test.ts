import { expect, test } from 'vitest';
import { letterOf } from './keys.ts';

test.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Greek', 'ζ', 'KeyZ', 'z'],
  ['German, where Y and Z change places', 'z', 'KeyY', 'z'],
  ['French', 'Z', 'KeyW', 'z'],
  ['Dvorak, with a mark on a letter’s key', ';', 'KeyZ', ';'],
  ['any, for a key with a name', 'Escape', 'Escape', 'escape'],
])('the layout is %s', (_, key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter);
});
