import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, sketched } from '../../testing/table.ts';

const klondike = (sketch) => sketched('double-klondike', sketch);

describe('Double Klondike', () => {
  it('deals piles of one to nine with only the exposed card face up, and a stock of 59', () => {
    const table = dealt('double-klondike');
    expect(table.shape('tableau')).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8].map((down) => [down, 1]));
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[59, 0]], [[0, 0]]]);
    expect(table.shape('foundation')).toEqual(Array(8).fill([0, 0]));
  });

  it('builds down in alternating colours, without wrapping', () => {
    const table = klondike({ t1: '8D', t2: '7S', t3: '7H', t4: 'AD', t5: 'KS' });
    expect(['t2-t1', 't1-t2', 't3-t1', 't5-t4'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.BUILD_RANK,
      why.BUILD_SUIT,
      why.BUILD_RANK,
    ]);
  });

  it('moves a face-up run whole or in part, and never a face-down card that would fit it', () => {
    const table = klondike({ t1: '<QD> JS TH 9C', t2: 'QH', t3: 'JC', t4: 'KS' });
    expect(['t1-t2x3', 't1-t3x2', 't1-t4x4'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.CARD_FACE_DOWN,
    ]);
  });

  it('turns up an uncovered card in the same move', () => {
    const table = klondike({ t1: '<4C> <QD> AS' });
    expect(table.play('t1-f7').pile('t1')).toBe('<4C> QD');
    expect(table.undo().pile('t1')).toBe('<4C> <QD> AS');
  });

  it('fills a gap only with a King or a run that a King heads', () => {
    const table = klondike({ t1: '', t2: '<2C> KS QH', w: 'KD' });
    expect(['t2-t1x2', 'w-t1', 't2-t1'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.GAP_NEEDS_KING,
    ]);
  });

  it('lets a foundation card come back to a pile, but not cross to another foundation', () => {
    const table = klondike({ f5: 'AH 2H', f6: 'AH', t1: '3S' });
    expect(table.refusal('f5-f6')).toBe(why.ONLY_TO_TABLEAU);
    expect(table.play('f5-t1').piles('f5 t1')).toEqual(['AH', '3S 2H']);
  });
});
