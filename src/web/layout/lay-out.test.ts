import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACE_DOWN } from '../../core/model/card.ts';
import { variantsOf } from '../../core/rules/variant.ts';
import { games } from '../../games/index.ts';
import { variantNamed } from '../../testing/positions.ts';
import { overlap } from './boxes.ts';
import { arrange } from './choose.ts';
import { fan } from './fan.ts';
import { layOut } from './lay-out.ts';

const usual = { largeCards: false, leftHanded: false };
const windows = fc.record({ width: fc.integer({ min: 200, max: 2600 }), height: fc.integer({ min: 120, max: 1400 }) });
const preferences = fc.record({ largeCards: fc.boolean(), leftHanded: fc.boolean() });

describe.each(games.map((game) => [game.id, variantsOf(game)[0]]))('the layout of %s', (_, variant) => {
  it('gives every pile a place of its own on the board, in any window, with a row open beneath it or not', () => {
    const property = fc.property(windows, preferences, fc.constantFrom(0, 56, 120), (window, chosen, tray) => {
      const { places, width, height, card } = layOut(variant, arrange(variant, window, chosen), window.height - tray);
      expect(places.map(({ pile }) => pile)).toEqual(variant.piles.map((_, pile) => pile));
      expect(card.width).toBeGreaterThanOrEqual([9, 10].includes(variant.rules.tableau.deal.length) ? 34 : 44);
      const board = { x: 0, y: 0, width, height };
      expect(places.filter((place) => overlap(place, board) < place.width * place.height)).toEqual([]);
      expect(places.filter((place) => places.some((other) => other !== place && overlap(place, other) > 0))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('deals larger cards when asked', () => {
    for (const window of [
      { width: 390, height: 630 },
      { width: 1024, height: 610 },
    ]) {
      const larger = arrange(variant, window, { ...usual, largeCards: true });
      expect(larger.card.width).toBeGreaterThan(arrange(variant, window, usual).card.width);
    }
  });
});

it('puts the stock on the side of the hand that plays', () => {
  const variant = variantNamed('carousel');
  const stockAt = (leftHanded) =>
    layOut(variant, arrange(variant, { width: 1366, height: 640 }, { ...usual, leftHanded }), 640).places[variant.stock]
      .x;
  expect(stockAt(false)).toBeGreaterThan(1000);
  expect(stockAt(true)).toBeLessThan(300);
});

it('keeps a pile of any height inside its place, and its cards in order', () => {
  const variant = variantNamed('spider');
  const place = layOut(variant, arrange(variant, { width: 646, height: 298 }, usual), 298).places.at(-1);
  for (let size = 1; size <= 60; size++) {
    const cards = variant.cards
      .slice(0, size)
      .map((card, index) => (index < Math.min(5, size - 1) ? card | FACE_DOWN : card));
    const tops = fan(variant, place, cards).offsets.map(({ y }) => y);
    expect(tops.at(-1) + place.card.height).toBeLessThanOrEqual(place.height);
    expect(new Set(tops).size).toBe(size);
  }
});
