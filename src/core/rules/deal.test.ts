import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { dealByTheManual } from '../../testing/manual-deal.ts';
import { everyVariant, variantNamed } from '../../testing/positions.ts';
import { faceOf } from '../model/card.ts';
import { deal, isDealNumber } from './deal.ts';
import { formatPosition } from '../../record/format.ts';

const NUMBERS = [1, 123_456_789, 4_294_967_295];

// The start of the SHA-256 of each canonical position. Players' links rely on these: if one fails, mend the code.
const PINS = {
  crescent: ['37fec89661c77118', 'e7899c8695f74717', '2a251127e40840ee'],
  'crescent transfer=on': ['987fd2659b699a14', '221688b0f1b82606', '393cdb54c852648b'],
  'crescent wrap=on': ['05f8da023d00359b', '2eaff39891a09510', '4e2f6bafa10df002'],
  'crescent transfer=on wrap=on': ['984fb06b66d170a5', '1bb2fda289baa3f9', '35b59140694cfc5d'],
  carousel: ['ca29c2b552dfc9b9', '2a01ac3362799ab4', 'e1940e02b77535cd'],
  'great-wheel': ['61195792f57f3cb4', '15019b7128bf6bd6', '85f16c67c14d66af'],
  'greater-wheel': ['b9f04d0c1f933c42', 'b5c30f1b7d74a3fa', 'e6f448f05fbec5fd'],
  'mount-olympus': ['601fb85ef033885e', '71d93fdb6347d070', '6a5908a32197b0df'],
  canfield: ['9ed5a990cc6693a2', 'd5f720c5b222bac9', 'd8d412a37b8cf2ff'],
  'canfield base=closed': ['b53f584455b857a3', '4e9da4a2010beaf7', '109d061a173612bb'],
  'canfield draw=1': ['3a7cb4a5aac49b31', '4cf0d2b466952141', 'a007d9c7f0164680'],
  'canfield base=closed draw=1': ['9de2a6acb82c3a97', '49a76bce2361f6c2', 'a78dd3f57acfaed6'],
  'forty-thieves': ['8c614df98abfedb4', 'f708214e70f4912a', 'dba4b35a07c910f0'],
  'double-klondike': ['b7387a3b8145c68f', 'd894427498d96dba', '0ce73ea35cd9c1e1'],
  'double-klondike draw=1': ['e3067eb6694be952', '94ada4a75b3aac44', '9609d39a97a2f167'],
  spider: ['9fdf4baef4d6de56', '88d23d2790cf1910', '8ce1a4cd1f44b958'],
  'spider suits=2': ['be693a81b7ba6b0a', '49a359a02906d8e5', '6c2abeab25d2203c'],
  'spider suits=1': ['c172ea264b409799', '4ef827b150121351', 'ce1ab2b8b6e21a4e'],
  klondike: ['ed5ba075e6a135bd', '1598e2f5e750030d', '8889a6992da16d91'],
  'klondike draw=3': ['cad3ce3c631460f9', 'd42d07a155ffba94', '738eee32e714a0ae'],
  freecell: ['2ceb8d5b853efa14', 'a97057a3013d3583', '5809146260e737ea'],
  'freecell cells=3': ['08ebd005e2ef93d1', '01ba9441749aef3a', '4c6deec850c91898'],
  'freecell cells=2': ['9ad8fb2f75e25c72', '29628a03db3e3523', '77e0b024217863fb'],
  yukon: ['c6659140c9f5af21', '1b7549d087bb2c4b', '150358759e91f772'],
};

describe.each(everyVariant)('the deals of %s', (name, variant) => {
  it('never change', () => {
    const digests = NUMBERS.map((number) => createHash('sha256').update(formatPosition(deal(variant, number))));
    expect(digests.map((digest) => digest.digest('hex').slice(0, 16))).toEqual(PINS[name]);
  });

  it('can be made again from the manual', () => {
    for (const number of [...NUMBERS, 2, 2 ** 31 - 1, 2 ** 31]) {
      const piles = formatPosition(deal(variant, number)).match(/^([swr]|[ft]\d+): .*$/gm);
      expect(piles.sort()).toEqual(dealByTheManual(variant.game.id, variant.options, number).sort());
    }
  });
});

describe('the shuffle', () => {
  const variant = variantNamed('canfield');
  const deals = Array.from({ length: 10_400 }, (_, index) => deal(variant, index + 1));
  const faces = variant.cards.map(faceOf);
  const indexOf = (card) => faces.indexOf(faceOf(card));

  /** How many standard deviations the chi-squared statistic of the 52 by 52 cells lies from its mean. */
  function surprise(pairs, freedom) {
    const counts = Array(52 * 52).fill(0);
    for (const [row, column] of pairs) counts[row * 52 + column]++;
    const expected = pairs.length / counts.length;
    const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return Math.abs(statistic - freedom) / Math.sqrt(2 * freedom);
  }

  it('puts every card in every place equally often', () => {
    const pairs = deals.flatMap(({ piles }) => piles.flat().map((card, place) => [indexOf(card), place]));
    expect(surprise(pairs, 52 * 51)).toBeLessThan(4);
  });

  it('makes its first draw without regard to that of the deal before', () => {
    const firstDraws = deals.map(({ piles }) => indexOf(piles[variant.stock].at(-1)));
    const pairs = firstDraws.slice(1).map((card, index) => [firstDraws[index], card]);
    expect(surprise(pairs, 52 * 52 - 1)).toBeLessThan(4);
  });
});

it.each([0, -1, 1.5, 2 ** 32, NaN])('refuses %d as a deal number', (number) => {
  expect(isDealNumber(number)).toBe(false);
  expect(() => deal(variantNamed('crescent'), number)).toThrow('a whole number from 1 to 4294967295');
});
