import { describe, expect, it } from 'vitest';
import { variantNamed } from '../testing/positions.ts';
import { ACE_TO_KING, inSuit, sketched } from '../testing/table.ts';
import { Forecast, canForecast } from './forecast.ts';
import { shufflesFor } from './rollout.ts';
import { World } from './world.ts';

/** How many cards end at home, from a Forty Thieves in which only some Spades of one deck are out. */
function cardsHome(spadesHome, piles) {
  const homes = [...'CCDDHHS'].map((suit) => inSuit(suit, ACE_TO_KING));
  const sketch = {
    ...Object.fromEntries([...homes, inSuit('S', spadesHome)].map((cards, index) => [`f${index + 1}`, cards])),
    ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`t${index + 1}`, ''])),
    s: '',
    ...piles,
  };
  const world = new World(sketched('forty-thieves', sketch).attempt.seen);
  return new Forecast(world.board).cardsHome(shufflesFor(world, 12));
}

describe('a forecast', () => {
  it('digs a card out by way of a gap', () => {
    expect(cardsHome('A23456789TJ', { t1: 'QS KS' })).toBe(104);
  });

  it('stops where its simple player does', () => {
    expect(cardsHome('A23456789', { t1: 'TS JS QS KS' })).toBe(100);
  });

  it('plays the stock out, in whatever order it lies', () => {
    expect(cardsHome('A23456789TJ', { s: 'QS KS' })).toBe(104);
  });

  it('is made only for the games that it models', () => {
    const modelled = ['carousel', 'great-wheel', 'klondike', 'spider'].map((id) => canForecast(variantNamed(id)));
    expect(modelled).toEqual([true, true, false, false]);
  });
});
