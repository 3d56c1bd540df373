import { describe, expect, it } from 'vitest';
import { safeMove } from '../../core/play/safe-moves.ts';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, sketched } from '../../testing/table.ts';

const yukon = (sketch) => sketched('yukon', sketch);

describe('Yukon', () => {
  it('deals one face-up card, and then five face-up cards on one to six face-down ones', () => {
    expect(dealt('yukon').shape('tableau')).toEqual([[0, 1], ...[1, 2, 3, 4, 5, 6].map((down) => [down, 5])]);
  });

  it('moves any face-up card with all that lies on it, and turns up what it leaves', () => {
    const table = yukon({ t1: '9H', t2: '<9D> 8S 3C QH', t3: 'TS' });
    expect([table.refusal('t2-t1x2'), table.refusal('t2-t3x4')]).toEqual([why.BUILD_RANK, why.CARD_FACE_DOWN]);
    expect(table.play('t2-t1x3').piles('t1 t2')).toEqual(['9H 8S 3C QH', '9D']);
  });

  it('fills a gap only with a King, whatever lies on it', () => {
    const table = yukon({ t1: '', t2: '4D KS 2C' });
    expect(table.legal('t2-t1')).toEqual(['t2-t1x2']);
  });

  it('sends cards home one at a time, and takes none back', () => {
    const table = yukon({ f1: 'AC', t1: '2C 3C', t2: '2H' });
    expect([table.refusal('t1-f1x2'), table.refusal('f1-t2')]).toEqual([why.RUN_TO_FOUNDATION, why.FOUNDATION_KEEPS]);
  });

  it('keeps a 2 on the piles while an Ace under other cards may need to move onto it', () => {
    const table = yukon({
      f3: 'AH',
      f4: 'AS',
      t1: '9D 2H',
      t2: '<KD> AC 7S',
      t3: 'KC',
      t4: 'KH',
      t5: 'KS',
      t6: 'QC',
      t7: '… QD',
    });
    expect(safeMove(table.attempt.board)).toBeNull();
  });
});
