import { describe, expect, it } from 'vitest';
import { Board } from '../../core/model/board.ts';
import { ending } from '../../testing/endings.ts';
import { everyVariant } from '../../testing/positions.ts';
import { searched } from '../../testing/pruning.ts';
import { Pretence } from './pretence.ts';
import { Proof } from './proof.ts';

describe.each(everyVariant.filter(([, { rules }]) => rules.rotations > 0))('pruning in %s', (_, variant) => {
  const endings = Array.from({ length: 1200 }, (_, index) => ending(variant, index + 1, 5 + (index % 9)));

  it('finds a deadlock only in a lost position', () => {
    const deadlocked = endings.filter((position) => new Pretence(new Board(position), 'together').play() > 0);
    expect(deadlocked.filter((position) => searched(position) === 'winnable')).toEqual([]);
    expect(deadlocked.filter(({ rotations }) => rotations > 0).length).toBeGreaterThan(5);
  });

  it('loses no win by safe moves, deadlocks and playing one suit at a time', () => {
    const lost = endings.filter((position) => searched(position, new Proof()) === 'unwinnable');
    expect(lost.filter((position) => searched(position) === 'winnable')).toEqual([]);
    expect(lost.length).toBeGreaterThan(50);
  });
});
