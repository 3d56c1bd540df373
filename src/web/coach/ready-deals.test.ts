import { afterEach, expect, test, vi } from 'vitest';
import { deal } from '../../core/rules/deal.ts';
import { solve } from '../../solver/solve.ts';
import { variantNamed } from '../../testing/positions.ts';
import { forgetDeal, keepDeal, readyDeal } from './ready-deals.ts';

const variant = variantNamed('carousel');
const ready = { grade: 'easy', deal: 1, moves: solve(deal(variant, 1), { nodes: 200_000 }).moves } as const;

afterEach(() => {
  forgetDeal(variant, 'easy');
  vi.unstubAllGlobals();
});

test('a deal is kept under its grade until it is dealt, even with no storage', () => {
  keepDeal(variant, ready);
  expect([readyDeal(variant, 'easy'), readyDeal(variant, 'hard')]).toEqual([ready, null]);
  forgetDeal(variant, 'easy');
  expect(readyDeal(variant, 'easy')).toBeNull();
});

test.each([{ deal: 2 }, { moves: ready.moves.slice(0, -1) }])(
  'a deal whose line does not win is not ready',
  (fault) => {
    keepDeal(variant, { ...ready, ...fault });
    expect(readyDeal(variant, 'easy')).toBeNull();
  },
);

test.each(['{"deal":', '{"deal":0,"moves":[]}', '{"deal":1,"moves":["t99-f1"]}'])(
  'the stored %s is no deal',
  (text) => {
    vi.stubGlobal('localStorage', { getItem: () => text });
    expect(readyDeal(variant, 'easy')).toBeNull();
  },
);
