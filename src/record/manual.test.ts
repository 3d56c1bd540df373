import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { attemptFrom } from '../testing/positions.ts';
import { formatRecord } from './format.ts';

it('plays every record in the manual, and writes the clean ones as they stand there', () => {
  const page = readFileSync('docs/records.md', 'utf8');
  const [numbered, position, messy] = [...page.matchAll(/```text\n(.*?)```/gs)].map(([, record]) => record);
  expect([numbered, position, messy].map((text) => formatRecord(attemptFrom(text).record))).toEqual([
    numbered,
    position,
    'game: forty-thieves\ndeal: 1234\nmoves: draw draw draw\n',
  ]);
});
