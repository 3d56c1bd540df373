import { describe, expect, it } from 'vitest';
import * as why from '../../core/rules/refusal-codes.ts';
import { dealt, inSuit, sketched } from '../../testing/table.ts';

const canfield = (sketch, options = {}) => sketched('canfield', { f3: '7H', ...sketch }, options);

describe('Canfield', () => {
  it.each([1, 2, 3, 4, 5])('deals a reserve, one card to its own foundation and four piles in deal %i', (number) => {
    const table = dealt('canfield', number);
    expect(table.shape('reserve')).toEqual([[12, 1]]);
    expect(table.shape('tableau')).toEqual(Array(4).fill([0, 1]));
    expect([table.shape('stock'), table.shape('waste')]).toEqual([[[34, 0]], [[0, 0]]]);
    expect(table.piles('f1 f2 f3 f4').join()).toMatch(/^(.C,,,|,.D,,|,,.H,|,,,.S)$/);
  });

  it('starts each foundation with the base rank in its own suit', () => {
    const table = canfield({ t1: '7S', t2: 'AC' });
    expect([table.legal('t1-f'), table.legal('t2-f')]).toEqual([['t1-f4'], []]);
  });

  it('builds foundations up in suit, from King to Ace, to thirteen cards that stay', () => {
    const table = canfield({ f3: inSuit('H', '789TJQK'), t1: `9C ${inSuit('H', '65432A')}`, t2: '7S' });
    expect(table.play('t1-f3 t1-f3 t1-f3 t1-f3 t1-f3 t1-f3').pile('f3')).toBe(inSuit('H', '789TJQKA23456'));
    expect(table.refusal('t1-f3')).toBe(why.FOUNDATION_FULL);
    expect(table.refusal('f3-t2')).toBe(why.FOUNDATION_KEEPS);
  });

  it('builds down in alternating colours, with a King on an Ace', () => {
    const table = canfield({ t1: 'AD', t2: 'KS', t3: 'KH', t4: '2C' });
    expect(['t2-t1', 't1-t4', 't3-t1', 't1-t2'].map((move) => table.refusal(move))).toEqual([
      why.LEGAL,
      why.LEGAL,
      why.BUILD_SUIT,
      why.BUILD_RANK,
    ]);
  });

  it('moves a run whole or in part', () => {
    expect(canfield({ t1: 'JS TH 9C', t2: 'QD', t3: 'JC', t4: 'TD' }).legal('t1-t')).toEqual([
      't1-t2x3',
      't1-t3x2',
      't1-t4',
    ]);
  });

  it('plays the waste and the reserve to a pile or a foundation, and turns up the next reserve card', () => {
    const table = canfield({ r: '<2C> <3C> 8H', w: '7D', t1: '9S', t2: '8C', t3: 'KD', t4: 'KH' });
    expect([...table.legal('r'), ...table.legal('w')]).toEqual(['r-f3', 'r-t1', 'w-f2', 'w-t2']);
    expect(table.play('r-t1').pile('r')).toBe('<2C> 3C');
  });

  it('refills a gap from the reserve, in the same move', () => {
    const table = canfield({ r: '<2C> <3C> JD', t1: '8H' });
    expect(table.play('t1-f3').piles('r t1')).toEqual(['<2C> 3C', 'JD']);
    expect(table.undo().piles('r t1')).toEqual(['<2C> <3C> JD', '8H']);
  });

  it('lets any card or run fill a gap once the reserve is empty', () => {
    const table = canfield({ r: '', w: '4D', t1: '8H', t2: 'JS TH' }).play('t1-f3');
    expect(table.legal()).toEqual(expect.arrayContaining(['w-t1', 't2-t1', 't2-t1x2']));
  });

  it('builds on the base rank only while the base is open', () => {
    const sketch = { t1: '7S', t2: '6D', t3: '8D' };
    expect(canfield(sketch).refusal('t2-t1')).toBe(why.LEGAL);
    expect(canfield(sketch, { base: 'closed' }).refusal('t2-t1')).toBe(why.BASE_CLOSED);
    expect(canfield(sketch, { base: 'closed' }).refusal('t1-t3')).toBe(why.LEGAL);
  });
});

describe.each([
  ['canfield', { f3: '7H' }],
  ['double-klondike', {}],
])('the endless stock of %s', (id, start) => {
  const table = (options = {}) => sketched(id, { ...start, s: '2C 3C 4C 5C' }, options);

  it('draws three with the last one exposed, or fewer when fewer remain', () => {
    expect(table().play('draw').piles('s w')).toEqual(['<2C>', '5C 4C 3C']);
    expect(table().play('draw draw').piles('s w')).toEqual(['', '5C 4C 3C 2C']);
  });

  it('draws one under draw=1', () => {
    expect(table({ draw: '1' }).play('draw').piles('s w')).toEqual(['<2C> <3C> <4C>', '5C']);
  });

  it('turns the waste over in order without drawing, again and again', () => {
    const cycling = table();
    for (let pass = 0; pass < 10; pass++) {
      expect(cycling.play('draw draw draw').piles('s w')).toEqual(['<2C> <3C> <4C> <5C>', '']);
    }
  });

  it('has nothing to turn over when the waste is empty too', () => {
    expect(sketched(id, { ...start, s: '' }).refusal('draw')).toBe(why.STOCK_SPENT);
  });
});
