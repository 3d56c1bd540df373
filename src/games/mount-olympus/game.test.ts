import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, inSuit, sketched } from '../../testing/table.ts';

const olympus = (sketch) => sketched('mount-olympus', sketch);

describe('Mount Olympus', () => {
  it('starts with the Aces and Twos home, nine single cards, a stock of 79 and no waste', () => {
    const table = dealt('mount-olympus');
    expect(table.piles('f1 f2 f3 f4 f5 f6 f7 f8').join(' ')).toBe('AC AC AD AD AH AH AS AS');
    expect(table.piles('f9 f10 f11 f12 f13 f14 f15 f16').join(' ')).toBe('2C 2C 2D 2D 2H 2H 2S 2S');
    expect(table.shape('tableau')).toEqual(Array(9).fill([0, 1]));
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[79, 0]], []]);
  });

  it('builds the odds to the King and the evens to the Queen, in suit', () => {
    const table = olympus({ t1: inSuit('D', 'KJ9753'), t2: inSuit('S', 'QT864') });
    expect([table.legal('t1-f'), table.legal('t2-f')]).toEqual([
      ['t1-f3', 't1-f4'],
      ['t2-f15', 't2-f16'],
    ]);
    table.play(`${'t1-f3 '.repeat(6)}${'t2-f16 '.repeat(5)}`.trim());
    expect(table.piles('f3 f16')).toEqual([inSuit('D', 'A3579JK'), inSuit('S', '2468TQ')]);
    expect(table.legal('f')).toEqual([]);
  });

  it('builds down in suit by twos', () => {
    const table = olympus({ t1: '7S', t2: '5S', t3: '6S', t4: '5C', t5: '9S' });
    expect(['t2', 't3', 't4', 't5'].map((from) => table.refusal(`${from}-t1`))).toEqual([
      why.LEGAL,
      why.BUILD_RANK,
      why.BUILD_SUIT,
      why.BUILD_RANK,
    ]);
  });

  it('moves a run, or an exposed part of one, but not to a foundation', () => {
    const table = olympus({ t1: 'JC 7S 5S 3S', t2: '9S', t3: '7S', t4: 'KC' });
    expect(['t1-t2x3', 't1-t3x2', 't1-t4x4', 't1-f7x2'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.NOT_A_RUN,
      why.RUN_TO_FOUNDATION,
    ]);
  });

  it('refills an emptied pile with one card from the stock', () => {
    expect(olympus({ s: '4H JD', t1: '3C' }).play('t1-f1').piles('s t1')).toEqual(['<4H>', 'JD']);
  });

  it('lets any card or run fill a gap once the stock is empty', () => {
    const table = olympus({ s: '', t1: '3C', t2: 'QD 8H 6H' }).play('t1-f1');
    expect(table.legal('t2-t1')).toEqual(['t2-t1', 't2-t1x2']);
  });

  it('deals a card to each pile', () => {
    const table = dealt('mount-olympus').play('draw');
    expect(table.shape('tableau')).toEqual(Array(9).fill([0, 2]));
  });

  it('deals from the first pile as far as the stock goes, and never again', () => {
    const table = olympus({ s: '4H JD', t1: '9C', t2: '9D', t3: '9H' }).play('draw');
    expect(table.piles('t1 t2 t3')).toEqual(['9C JD', '9D 4H', '9H']);
    expect(table.refusal('draw')).toBe(why.STOCK_SPENT);
  });
});
