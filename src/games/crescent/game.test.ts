import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { crescentEnding, dealt, inSuit, sketched } from '../../testing/table.ts';

const crescent = (sketch, options = {}) => sketched('crescent', sketch, options);
const meeting = { f3: inSuit('H', 'A2345'), f7: inSuit('H', 'KQJT987'), t1: '9C 6H' };

describe('Crescent', () => {
  it('starts with Aces and Kings on the foundations, sixteen face-up piles of six and no stock', () => {
    const table = dealt('crescent');
    expect(table.piles('f1 f2 f3 f4 f5 f6 f7 f8').join(' ')).toBe('AC AD AH AS KC KD KH KS');
    expect(table.shape('tableau')).toEqual(Array(16).fill([0, 6]));
    expect(table.refusal('draw')).toBe(why.NO_STOCK);
  });

  it('builds up in suit on the Aces and down in suit on the Kings', () => {
    const table = crescent({ t1: '3D 2D', t2: 'JS QS' });
    expect([table.legal('t1-f'), table.legal('t2-f')]).toEqual([['t1-f2'], ['t2-f8']]);
    expect(table.play('t1-f2 t1-f2 t2-f8 t2-f8').piles('f2 f8')).toEqual(['AD 2D 3D', 'KS QS JS']);
  });

  it('takes a card of the same suit one rank higher or lower on a pile, and no other', () => {
    const table = crescent({ t1: '7H', t2: '6H', t3: '8H', t4: '6D', t5: '5H', t6: '7H' });
    expect(['t2', 't3', 't4', 't5', 't6'].map((from) => table.refusal(`${from}-t1`))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.BUILD_SUIT,
      why.BUILD_RANK,
      why.BUILD_RANK,
    ]);
  });

  it('moves one card at a time', () => {
    expect(crescent({ t1: '7H 6H', t2: '8H' }).refusal('t1-t2x2')).toBe(why.ONE_AT_A_TIME);
  });

  it('leaves an empty pile empty, through a rotation too', () => {
    const table = crescent({ t1: '2C', t2: 'KD KH' }).play('t1-f1 rotate');
    expect(table.pile('t1')).toBe('');
    expect(table.refusal('t2-t1')).toBe(why.GAP_DEAD);
  });

  it('lets the player choose when a card fits both foundations', () => {
    expect(crescent(meeting).legal('t1-f')).toEqual(['t1-f3', 't1-f7']);
  });

  it('rotates the buried card of every pile to the exposed end', () => {
    const table = crescent({ t1: '2S 8H JD 4C 9D 7S', t2: '3C 5D', t3: '9H' });
    expect(table.play('rotate').piles('t1 t2 t3')).toEqual(['8H JD 4C 9D 7S 2S', '5D 3C', '9H']);
    expect(table.play('rotate').piles('t1 t2 t3')).toEqual(['JD 4C 9D 7S 2S 8H', '3C 5D', '9H']);
    expect(table.play('rotate').piles('t1 t2 t3')).toEqual(['4C 9D 7S 2S 8H JD', '5D 3C', '9H']);
  });

  it('allows three rotations, and card moves after them', () => {
    const table = crescent({ t1: '2C' }).play('rotate rotate rotate');
    expect(table.refusal('rotate')).toBe(why.ROTATIONS_SPENT);
    expect(table.refusal('t1-f1')).toBe(why.LEGAL);
    expect(table.undo().attempt.position.rotations).toBe(1);
  });

  it('allows a rotation that would change nothing', () => {
    expect(crescentEnding({ f3: inSuit('H', 'A23456789TJQ'), t1: 'KH' }).legal()).toEqual(['rotate', 't1-f3']);
  });

  it('is won with the last card, and then has no move, though rotations remain', () => {
    const table = crescentEnding({ f3: inSuit('H', 'A23456789TJQ'), t1: 'KH' });
    expect(table.attempt.state).toBe('playing');
    expect(table.play('t1-f3').attempt.state).toBe('won');
    expect(table.legal()).toEqual([]);
  });

  it('is stuck when cards can only go to and fro, but not while a rotation remains', () => {
    const jammed = { f3: inSuit('H', 'A234567'), t1: '9H 8H TH KH JH', t2: 'QH' };
    expect(crescentEnding({ ...jammed, rotations: '0' }).legal()).toEqual(['t1-t2', 't2-t1']);
    expect(crescentEnding({ ...jammed, rotations: '0' }).attempt.state).toBe('stuck');
    expect(crescentEnding({ ...jammed, rotations: '1' }).attempt.state).toBe('playing');
  });

  describe('wrap', () => {
    const ends = { t1: 'AS', t2: 'KS' };

    it('off: Ace and King are not neighbours', () => {
      expect(['t1-t2', 't2-t1'].map((move) => crescent(ends).refusal(move))).toEqual([why.BUILD_RANK, why.BUILD_RANK]);
    });

    it('on: they are neighbours on the piles, either way round', () => {
      expect(crescent(ends, { wrap: 'on' }).legal()).toEqual(expect.arrayContaining(['t1-t2', 't2-t1']));
    });

    it('on: they are still not neighbours on a foundation', () => {
      const table = crescent(ends, { wrap: 'on' });
      expect([...table.legal('t1-f'), ...table.legal('t2-f')]).toEqual([]);
    });
  });

  describe('transfer', () => {
    it('off: a card stays on its foundation', () => {
      expect(crescent(meeting).play('t1-f3').legal('f')).toEqual([]);
    });

    it('on: a card that fits may cross, in either direction, and go nowhere else', () => {
      const table = crescent({ ...meeting, t2: '5H' }, { transfer: 'on' });
      expect(table.legal('f')).toEqual([]);
      expect(table.play('t1-f3').legal('f')).toEqual(['f3-f7', 'f7-f3']);
      expect(table.play('f3-f7 f3-f7').piles('f3 f7')).toEqual([inSuit('H', 'A234'), inSuit('H', 'KQJT98765')]);
    });

    it('on: the first card never crosses, though it would fit', () => {
      const table = crescent({ f7: inSuit('H', 'KQJT98765432') }, { transfer: 'on' });
      expect(table.refusal('f3-f7')).toBe(why.FOUNDATION_KEEPS_FIRST);
    });
  });
});
