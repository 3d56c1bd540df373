import { describe, expect, it } from 'vitest';
import { variantNamed } from '../../testing/positions.ts';
import { changedOptions, variantOf, variantsOf } from './variant.ts';

const { game } = variantNamed('canfield');

describe('rule options', () => {
  it('default to their first values, and give one object for one choice', () => {
    expect(variantNamed('canfield').options).toEqual({ draw: '3', base: 'open' });
    expect(variantNamed('canfield', { base: 'open' })).toBe(variantNamed('canfield'));
  });

  it('are listed in every combination, the default first, with changes sorted by name', () => {
    expect(variantsOf(game).map((variant) => changedOptions(variant).join(' '))).toEqual([
      '',
      'base,closed',
      'draw,1',
      'base,closed draw,1',
    ]);
  });

  it.each([
    [game, { wrap: 'on' }, 'Canfield has no rule option "wrap"; it has draw (3 or 1), base (open or closed)'],
    [game, { draw: '2' }, 'the rule option draw cannot be "2"; it is 3 or 1'],
    [variantNamed('carousel').game, { draw: '1' }, 'Carousel has no rule option "draw"; it has no options'],
  ])('are refused with the valid ones listed (%#)', (refusing, options, message) => {
    expect(variantOf(refusing, options)).toEqual({ ok: false, error: { message } });
  });
});
