import { describe, expect, it } from 'vitest';
import { Board } from '../../core/model/board.ts';
import { ending } from '../../testing/endings.ts';
import { everyVariant } from '../../testing/positions.ts';
import { searched } from '../../testing/pruning.ts';
import { isDeadEnd } from './dead-end.ts';
import { THOROUGH } from './tactics.ts';

const refilling = everyVariant.filter(([, { rules }]) => rules.tableau.refill?.from.includes('waste'));

describe.each(refilling)('pruning in %s', (name, variant) => {
  // A few piles, so that few cards fill them all and many endings are lost.
  const tableau = { ...variant.rules.tableau, deal: [1, 1, 1] };
  const narrow = {
    ...variant,
    rules: { ...variant.rules, tableau },
    piles: variant.piles.slice(0, variant.firstTableau + 3),
  };
  const endings = Array.from({ length: 600 }, (_, index) => ending(narrow, index + 1, 8 + (index % 12)));

  it('finds a dead end only in a lost position', () => {
    const dead = endings.filter((position) => isDeadEnd(new Board(position)));
    expect(dead.filter((position) => searched(position) === 'winnable')).toEqual([]);
    expect(dead.filter(({ piles }) => piles[variant.stock].length > 0).length).toBeGreaterThan(5);
  });

  it('loses no win by safe moves, dead ends and merged moves', () => {
    const lost = endings.filter((position) => searched(position, THOROUGH) === 'unwinnable');
    expect(lost.filter((position) => searched(position) === 'winnable')).toEqual([]);
    expect(lost.length).toBeGreaterThan(30);
  });
});
