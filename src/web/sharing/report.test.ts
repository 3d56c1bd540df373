import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRecord } from '../../record/format.ts';
import { randomPlay, variantNamed } from '../../testing/positions.ts';
import { readAnyRecord } from '../session/any-record.ts';
import { mailLink, reportText } from './report.ts';

test('a report opens as its record, whatever the player wrote', () => {
  const { record } = randomPlay(variantNamed('crescent'), 4, 6);
  const unit = fc.constantFrom('\n', '\r', '\u2028', '\f', 'deal: 9', 'moves: rotate', ' ', '>', 'é');
  const property = fc.property(fc.string({ unit }), (words) => {
    const opened = readAnyRecord(reportText(words, ['Demilune 1.0.0'], record));
    expect(formatRecord(opened.value.record)).toBe(formatRecord(record));
  });
  fc.assert(property, { seed: 1 });
});

test('an email carries the report only if all of it fits', () => {
  expect(mailLink('a@example.org', 'Q & A', '1+1\n')).toBe('mailto:a@example.org?subject=Q%20%26%20A&body=1%2B1%0D%0A');
  expect(mailLink('a@example.org', 'Q', 'draw '.repeat(400))).toBeNull();
});
