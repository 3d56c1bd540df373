import { describe, expect, it } from 'vitest';
import { KING, rankOf } from '../../core/model/card.ts';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, inSuit, sketched } from '../../testing/table.ts';

const foundations = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => `f${first + index}`);

describe.each([
  { id: 'carousel', decks: 2, piles: 8, depth: 4, stock: 64 },
  { id: 'great-wheel', decks: 2, piles: 8, depth: 4, stock: 64 },
  { id: 'greater-wheel', decks: 4, piles: 12, depth: 6, stock: 120 },
])('$id', ({ id, decks, piles, depth, stock }) => {
  const each = decks * 4;
  const evens = foundations(2, each + 1);
  const odds = foundations(each + 2, each * 2 + 1);

  it('deals face-up piles from decks without Kings, with the foundations and the waste empty', () => {
    const table = dealt(id);
    expect(table.shape('tableau')).toEqual(Array(piles).fill([0, depth]));
    expect(table.shape('stock')).toEqual([[stock, 0]]);
    expect(table.shape('foundation')).toEqual(Array(each * 2 + 1).fill([0, 0]));
    expect(table.pile('w')).toBe('');
    expect(table.attempt.variant.cards.map(rankOf)).not.toContain(KING);
  });

  it('starts the first foundation with any Ace, any of the evens with a Two, and any of the odds with a Three', () => {
    const table = sketched(id, { t1: 'AH', t2: '2S', w: '3D', t3: '4C' });
    expect(table.legal('t1-f')).toEqual(['t1-f1']);
    expect(table.legal('t2-f')).toEqual(evens.map((pile) => `t2-${pile}`).sort());
    expect(table.legal('w-f')).toEqual(odds.map((pile) => `w-${pile}`).sort());
    expect(table.legal('t3-f')).toEqual([]);
  });

  it('takes all the Aces in alternating colours', () => {
    const aces = Array(decks).fill('AS AH AC AD').join(' ');
    const table = sketched(id, { t1: `9C ${aces}` }).play(Array(each).fill('t1-f1').join(' '));
    expect(table.pile('f1')).toBe(Array(decks).fill('AD AC AH AS').join(' '));
    expect(sketched(id, { f1: 'AH', t1: 'AD' }).refusal('t1-f1')).toBe(why.FOUNDATION_NEXT);
  });

  it.each([
    ['evens', evens[0], '2468TQ'],
    ['odds', odds[0], '3579J'],
  ])('builds the %s in suit by twos, and keeps them', (_, pile, ranks) => {
    const table = sketched(id, { t1: `9C ${inSuit('S', [...ranks].reverse().join(''))}`, t2: `${ranks[1]}C` });
    expect(table.play(`t1-${pile}`).refusal(`t2-${pile}`)).toBe(why.FOUNDATION_NEXT);
    for (let left = ranks.length - 1; left > 0; left--) table.play(`t1-${pile}`);
    expect(table.pile(pile)).toBe(inSuit('S', ranks));
    expect(table.refusal(`t1-${pile}`)).toBe(why.FOUNDATION_FULL);
    expect(table.legal('f')).toEqual([]);
  });

  it('builds down in suit, one card at a time, from a pile or the waste', () => {
    const table = sketched(id, { s: '', w: 'AD', t1: '8D', t2: '7D', t3: '7H', t4: '2D', t5: '7D 6D' });
    expect(['t2-t1', 'w-t4', 't1-t2', 't3-t1', 't5-t1x2'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.BUILD_RANK,
      why.BUILD_SUIT,
      why.ONE_AT_A_TIME,
    ]);
  });

  it('refills from the top of the waste, in the same move', () => {
    const table = sketched(id, { w: inSuit('C', '456789T'), t1: 'AH' }).play('t1-f1');
    expect(table.pile('t1')).toBe(inSuit('C', 'T98765'.slice(0, depth)));
    expect(table.pile('w')).toBe(inSuit('C', '456789T'.slice(0, -depth)));
    expect(table.undo().piles('w t1')).toEqual([inSuit('C', '456789T'), 'AH']);
  });

  it('goes on to the stock when the waste runs out, and leaves the waste empty', () => {
    const table = sketched(id, { s: `… ${inSuit('S', '4567')}`, w: '9C TC', t1: 'AH' }).play('t1-f1');
    expect(table.piles('t1 w')).toEqual([`TC 9C ${inSuit('S', '7654'.slice(0, depth - 2))}`, '']);
  });

  it('refills with fewer when fewer remain', () => {
    expect(sketched(id, { s: '4S', w: '9C', t1: 'AH' }).play('t1-f1').pile('t1')).toBe('9C 4S');
  });

  it('leaves a gap for any single card once stock and waste are empty', () => {
    const table = sketched(id, { s: '', t1: 'AH', t2: '9C 7D 6D' }).play('t1-f1');
    expect(table.pile('t1')).toBe('');
    expect([table.refusal('t2-t1'), table.refusal('t2-t1x2')]).toEqual([why.LEGAL, why.ONE_AT_A_TIME]);
  });

  it('draws one card at a time, for one pass', () => {
    const table = sketched(id, { s: '4S 9C' });
    expect(table.play('draw').piles('s w')).toEqual(['<4S>', '9C']);
    expect(table.play('draw').refusal('draw')).toBe(why.STOCK_SPENT);
  });

  it('never tops up the waste by itself', () => {
    expect(sketched(id, { w: 'AS' }).play('w-f1').pile('w')).toBe('');
  });
});

describe('building while the stock holds a card', () => {
  const sketch = { s: '9S', w: '7D', t1: '8D', t2: 'JC 7D' };

  it('is allowed in Carousel', () => {
    expect(sketched('carousel', sketch).legal()).toEqual(expect.arrayContaining(['w-t1', 't2-t1']));
  });

  it.each(['great-wheel', 'greater-wheel'])('is refused in %s until the last draw', (id) => {
    const table = sketched(id, sketch);
    expect([table.refusal('w-t1'), table.refusal('t2-t1')]).toEqual([why.TABLEAU_CLOSED, why.TABLEAU_CLOSED]);
    expect(table.play('draw').refusal('t2-t1')).toBe(why.LEGAL);
  });

  it('ends in Great Wheel when a refill takes the last of the stock', () => {
    const table = sketched('great-wheel', { ...sketch, t3: 'AS' });
    expect(table.play('t3-f1').refusal('t2-t1')).toBe(why.LEGAL);
  });
});
