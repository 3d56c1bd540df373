import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { ACE_TO_KING, KING_TO_ACE, dealt, inSuit, sketched } from '../../testing/table.ts';

const thieves = (sketch) => sketched('forty-thieves', sketch);

describe('Forty Thieves', () => {
  it('deals ten face-up piles of four and a stock of 64', () => {
    const table = dealt('forty-thieves');
    expect(table.shape('tableau')).toEqual(Array(10).fill([0, 4]));
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[64, 0]], [[0, 0]]]);
    expect(table.shape('foundation')).toEqual(Array(8).fill([0, 0]));
  });

  it('builds down in suit, one card at a time, without wrapping', () => {
    const table = thieves({ t1: '8D', t2: '7D', t3: '7H', t4: '7D 6D', t5: 'AS', t6: 'KS' });
    expect(['t2-t1', 't1-t2', 't3-t1', 't4-t1x2', 't6-t5'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.BUILD_RANK,
      why.BUILD_SUIT,
      why.ONE_AT_A_TIME,
      why.BUILD_RANK,
    ]);
  });

  it('leaves a gap open for any exposed card, the waste’s too', () => {
    const table = thieves({ w: '9C', t1: 'AS', t2: '4D' }).play('t1-f7');
    expect(table.legal()).toEqual(expect.arrayContaining(['w-t1', 't2-t1']));
  });

  it('keeps a card on its foundation', () => {
    expect(thieves({ f7: 'AS', t1: '2S' }).legal('f')).toEqual([]);
  });

  it('draws one card at a time, for one pass', () => {
    const table = thieves({ s: '4S 9C' });
    expect(table.play('draw').piles('s w')).toEqual(['<4S>', '9C']);
    expect(table.play('draw').refusal('draw')).toBe(why.STOCK_SPENT);
  });
});

describe.each(['forty-thieves', 'double-klondike'])('the foundations of %s', (id) => {
  it('are two for each suit, in suit order', () => {
    const table = sketched(id, { t1: 'AC', t2: 'AD', t3: 'AH', t4: 'AS', t5: '2S' });
    expect(['t1', 't2', 't3', 't4', 't5'].map((from) => table.legal(`${from}-f`).join(' '))).toEqual([
      't1-f1 t1-f2',
      't2-f3 t2-f4',
      't3-f5 t3-f6',
      't4-f7 t4-f8',
      '',
    ]);
  });

  it('build up in suit from Ace to King', () => {
    const table = sketched(id, { t1: inSuit('D', KING_TO_ACE), t2: '2H' }).play('t1-f3');
    expect(table.refusal('t2-f3')).toBe(why.FOUNDATION_NEXT);
    expect(table.play(Array(12).fill('t1-f3').join(' ')).pile('f3')).toBe(inSuit('D', ACE_TO_KING));
  });
});
