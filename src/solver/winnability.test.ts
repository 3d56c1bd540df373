import { expect, it } from 'vitest';
import { wilsonInterval, winnability } from './winnability.ts';

it.each([
  [50, 100, 0.4038, 0.5962],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [81, 263, 0.2553, 0.3662],
])("gives Wilson's interval for %i of %i", (wins, deals, low, high) => {
  expect(wilsonInterval(wins, deals)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it('counts an unknown deal as lost for the lower bound and as won for the upper', () => {
  expect(winnability({ winnable: 50, unwinnable: 0, unknown: 50 })).toEqual({
    deals: 100,
    lower: 0.5,
    upper: 1,
    interval: [expect.closeTo(0.4038, 4), 1],
  });
});
