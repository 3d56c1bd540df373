import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, sketched } from '../../testing/table.ts';

describe('Klondike', () => {
  it('deals piles of one to seven with only the exposed card face up, and a stock of 24', () => {
    const table = dealt('klondike');
    expect(table.shape('tableau')).toEqual([0, 1, 2, 3, 4, 5, 6].map((down) => [down, 1]));
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[24, 0]], [[0, 0]]]);
    expect(table.shape('foundation')).toEqual(Array(4).fill([0, 0]));
  });

  it('draws one card unless three are chosen, and turns the waste over in its old order', () => {
    const sketch = { s: '2C 3C 4C 5C' };
    expect(sketched('klondike', sketch).play('draw').pile('w')).toBe('5C');
    const three = sketched('klondike', sketch, { draw: '3' });
    expect(three.play('draw').pile('w')).toBe('5C 4C 3C');
    expect(three.play('draw draw').piles('s w')).toEqual(['<2C> <3C> <4C> <5C>', '']);
  });

  it('fills a gap only with a King, and lets a foundation card come back', () => {
    const table = sketched('klondike', { t1: '', t2: '<2C> KS QH', t3: '3S', f3: 'AH 2H' });
    expect([table.refusal('t2-t1x2'), table.refusal('t2-t1')]).toEqual([why.LEGAL, why.GAP_NEEDS_KING]);
    expect(table.play('f3-t3').piles('f3 t3')).toEqual(['AH', '3S 2H']);
  });
});
