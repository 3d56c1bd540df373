import { describe, expect, it } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { sketched } from '../../testing/table.ts';
import { recordOfSketch } from './sketch.ts';

describe('a sketch', () => {
  it('keeps its own piles, and gives the cards left over to the stock', () => {
    const table = sketched('forty-thieves', { t1: '7H', t2: '' });
    expect(table.piles('t1 t2 w')).toEqual(['7H', '', '']);
    expect(table.shape('stock')).toEqual([[71, 0]]);
  });

  it('puts them where it has an ellipsis', () => {
    const table = sketched('forty-thieves', { s: '', w: '… 7H' });
    expect(table.shape('waste')).toEqual([[0, 64]]);
    expect(table.pile('w')).toMatch(/7H$/);
  });

  it('names a card that the pack cannot supply', () => {
    expect(() => recordOfSketch(variantNamed('crescent'), { t1: 'AS AS' })).toThrow('Crescent has no AS to spare');
  });
});
