import { expect, it } from 'vitest';
import { everyVariant, variantNamed } from '../testing/positions.ts';
import { pileNamed } from '../core/rules/variant.ts';
import { pileName } from './names.ts';

it.each(everyVariant)('gives every pile of %s a name of its own', (_, variant) => {
  expect(new Set(variant.piles.map((_, pile) => pileName(variant, pile))).size).toBe(variant.piles.length);
});

it.each([
  ['crescent', 't16', 'pile 16'],
  ['crescent', 'f7', 'the descending Hearts foundation'],
  ['carousel', 'f1', 'the Aces foundation'],
  ['carousel', 'f11', 'odds foundation 2'],
  ['canfield', 'r', 'the reserve'],
  ['forty-thieves', 'f4', 'Diamonds foundation 2'],
])('calls %s’s %s “%s”', (id, name, words) => {
  const variant = variantNamed(id);
  expect(pileName(variant, pileNamed(variant, name))).toBe(words);
});
