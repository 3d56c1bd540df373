import { expect, test } from 'vitest';
import { compareDifficulty } from '../coach/grade.ts';
import { everyVariant } from '../testing/positions.ts';
import { measuredLimits } from './grades.ts';

test.each(everyVariant)('%s has measured grades, with room for a medium deal', (_, variant) => {
  const limits = measuredLimits(variant);
  expect(limits, `run "npx tsx scripts/grades.ts ${variant.game.id}"`).not.toBeNull();
  expect(compareDifficulty(...limits!)).toBeLessThan(0);
});
