import { describe, expect, it } from 'vitest';
import { formatFace } from '../../core/model/card.ts';
import * as why from '../../core/rules/refusal-codes.ts';
import { KING_TO_ACE, dealt, inSuit, sketched } from '../../testing/table.ts';

const spider = (sketch, options = {}) => sketched('spider', sketch, options);
const kingToTwo = (suit) => inSuit(suit, KING_TO_ACE.slice(0, -1));

describe('Spider', () => {
  it.each([
    ['4', 'CDHS', 2],
    ['2', 'HS', 4],
    ['1', 'S', 8],
  ])('with suits=%s deals 104 cards of %s, %i of each', (suits, letters, copies) => {
    const table = dealt('spider', 1, { suits });
    const pack = [...letters.repeat(copies)].flatMap((suit) => inSuit(suit, KING_TO_ACE).split(' '));
    expect(table.attempt.position.piles.flat().map(formatFace).sort()).toEqual(pack.sort());
    expect(table.shape('tableau')).toEqual([...Array(4).fill([5, 1]), ...Array(6).fill([4, 1])]);
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[50, 0]], []]);
  });

  it('builds down in any suit, without wrapping', () => {
    const table = spider({ t1: '8D', t2: '7S', t3: '7H', t4: 'AD', t5: 'KD' });
    expect(['t2-t1', 't3-t1', 't1-t2', 't5-t4'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.BUILD_RANK,
      why.BUILD_RANK,
    ]);
  });

  it('moves a run only if it is of one suit, to a card or a gap', () => {
    const table = spider({ t1: '8H 7S 6S', t2: '8D', t3: '9H', t4: '' });
    expect([table.refusal('t1-t2x2'), table.refusal('t1-t3x3')]).toEqual([why.LEGAL, why.NOT_A_RUN]);
    expect(table.legal('t1-t4')).toEqual(['t1-t4', 't1-t4x2']);
  });

  it('sends a finished run to the first empty foundation and turns up the card beneath, all in one move', () => {
    const table = spider({ f1: inSuit('C', KING_TO_ACE), t1: `<4D> ${kingToTwo('H')}`, t2: '<9S> AH' });
    expect(table.play('t2-t1').piles('f2 t1 t2')).toEqual([inSuit('H', KING_TO_ACE), '4D', '9S']);
    expect(table.undo().piles('f2 t1 t2')).toEqual(['', `<4D> ${kingToTwo('H')}`, '<9S> AH']);
  });

  it('leaves a run of mixed suits where it is', () => {
    const table = spider({ t1: kingToTwo('H'), t2: 'AS' });
    expect(table.play('t2-t1').pile('f1')).toBe('');
  });

  it('checks the piles from the first after a deal', () => {
    const table = spider({ s: '… AS AH', t1: kingToTwo('H'), t2: kingToTwo('S') }).play('draw');
    expect(table.piles('f1 f2 t1 t2')).toEqual([inSuit('H', KING_TO_ACE), inSuit('S', KING_TO_ACE), '', '']);
  });

  it('never lets the player move a card to or from a foundation', () => {
    const table = spider({ f1: inSuit('C', KING_TO_ACE), t1: 'KS', t2: '2C' });
    expect([table.refusal('t1-f2'), table.refusal('f1-t2')]).toEqual([why.FOUNDATION_COLLECTS, why.FOUNDATION_KEEPS]);
  });

  it('deals a face-up card to each pile, five times', () => {
    const table = dealt('spider').play('draw draw draw draw draw');
    expect(table.shape('tableau').map(([, up]) => up)).toEqual(Array(10).fill(6));
    expect(table.refusal('draw')).toBe(why.STOCK_SPENT);
  });

  it('deals onto a gap only when the tableau holds fewer than ten cards', () => {
    const gaps = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((pile) => [`t${pile}`, '']));
    expect(spider({ ...gaps, t1: inSuit('S', 'A23456789T') }).refusal('draw')).toBe(why.DRAW_ONTO_GAP);
    expect(spider({ ...gaps, t1: inSuit('S', 'A23456789') }).refusal('draw')).toBe(why.LEGAL);
  });
});
