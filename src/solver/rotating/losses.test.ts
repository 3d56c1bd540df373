import { describe, expect, it } from 'vitest';
import { Board } from '../../core/model/board.ts';
import { ending } from '../../testing/endings.ts';
import { everyVariant, variantNamed } from '../../testing/positions.ts';
import { searched } from '../../testing/pruning.ts';
import { solve, solveWith } from '../solve.ts';
import { hasCrescentRules } from './assumptions.ts';
import { BoardDeadlock } from './board-deadlock.ts';
import { lostSuits } from './lost-suits.ts';
import { SuitBySuit } from './projection/suit-by-suit.ts';

const suitBySuit = (position, context) => [{ share: 1, start: () => new SuitBySuit(position, context) }];

describe.each(everyVariant.filter(([, variant]) => hasCrescentRules(variant)))('losses in %s', (_, variant) => {
  const endings = Array.from({ length: 400 }, (_, index) => ending(variant, index + 1, 5 + (index % 11)));
  const verdicts = new Map();
  const truth = (position) => verdicts.get(position) ?? verdicts.set(position, searched(position)).get(position);

  it('finds a deadlock only in a lost position', () => {
    const deadlock = new BoardDeadlock({ variant });
    const deadlocked = endings.filter((position) => deadlock.cardsLeft(new Board(position)) > 0);
    expect(deadlocked.filter((position) => truth(position) === 'winnable')).toEqual([]);
    expect(deadlocked.filter(({ rotations }) => rotations > 0).length).toBeGreaterThan(2);
  });

  it('blames suits only in a lost position', () => {
    const blamed = endings.filter((position) => lostSuits(position) !== null);
    expect(blamed.filter((position) => truth(position) === 'winnable')).toEqual([]);
    expect(blamed.length).toBeGreaterThan(20);
  });

  it('decides every ending, and calls none lost that a search without pruning wins', () => {
    const found = endings.map((position) => solveWith(suitBySuit, position, { nodes: 100_000 }).verdict);
    expect(found).not.toContain('unknown');
    expect(endings.filter((position, at) => found[at] === 'unwinnable' && truth(position) === 'winnable')).toEqual([]);
  });
});

it('soon proves an ending lost though it has rotations left', () => {
  const position = ending(variantNamed('crescent'), 1_000_151, 30);
  expect([position.rotations, solve(position, { nodes: 200_000 }).verdict]).toEqual([3, 'unwinnable']);
});
