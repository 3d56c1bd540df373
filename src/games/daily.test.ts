import { describe, expect, test } from 'vitest';
import { fingerprint, needsCatalogue, unproved } from '../../scripts/deals/weeks.ts';
import { dateOf, dayNumber, weekdayOf } from '../core/date.ts';
import { isDealNumber } from '../core/rules/deal.ts';
import { FIRST_DAILY, catalogueOf, dailyDeal, weeksOf } from './daily.ts';
import { choiceName, variantsOf } from '../core/rules/variant.ts';
import { everyVariant, variantNamed } from '../testing/positions.ts';

// Players have shared these Dailies and built streaks on them. A game's line is added once and never edited.
const PINS: Record<string, [weeks: number, firstDeal: number, lastDeal: number, fingerprint: string]> = {
  crescent: [157, 7000003, 7001166, '211ceacc91ce4a7b'],
  carousel: [157, 7000006, 7001107, '144c7fbb85a9d11f'],
  'great-wheel': [53, 7000006, 7000431, 'b1f9845890c9e003'],
  'mount-olympus': [53, 7000004, 7000371, 'f12090c34e11308a'],
  canfield: [53, 7000006, 7000449, 'f0195b164397f97c'],
  'greater-wheel': [53, 7000002, 7000373, '77168d9fff84632f'],
  'double-klondike': [53, 7000046, 7000366, 'b5f47c9ed5d6ace6'],
  spider: [53, 7000003, 7000395, 'eb83799654370242'],
  'forty-thieves': [53, 7000007, 7000927, '1d56a254bb2ddd3a'],
  'canfield base=closed': [53, 7000009, 7000541, 'f1b9aabe2f8f7577'],
  'canfield draw=1': [53, 7000001, 7000380, 'c7b4fa2e2f1f645e'],
  'canfield base=closed draw=1': [53, 7000001, 7000380, 'db7b9af085b4fab1'],
  'double-klondike draw=1': [53, 7000002, 7000364, '37da479fa3e1703b'],
  freecell: [53, 7000003, 7000339, '3bb71f1bc7021dba'],
  'freecell cells=3': [53, 7000007, 7000372, '367724815b60100d'],
  'freecell cells=2': [53, 7000002, 7000540, '7a7ea04184bcb013'],
  klondike: [53, 7000011, 7000414, 'd6c282b2328c465d'],
  'klondike draw=3': [53, 7000004, 7000456, '627e49310c1da97f'],
  'spider suits=2': [53, 7000109, 7000366, '84c6ce917c698aab'],
  'spider suits=1': [53, 7000010, 7000371, '8179993e12059466'],
  yukon: [53, 7000005, 7000431, '95dbff4c25ecc4aa'],
};

const LEAST_WEEKS: Record<string, number> = { crescent: 157, carousel: 157 };

const dayOfCatalogue = (day: number) => dateOf(dayNumber(FIRST_DAILY) + day);

test('the catalogue starts on Monday 30 November 2026', () => {
  expect([FIRST_DAILY, weekdayOf(FIRST_DAILY)]).toEqual(['2026-11-30', 0]);
});

const catalogued = everyVariant.filter(([, variant]) => needsCatalogue(variant));

test.each(catalogued)('%s has Dailies of its own', (name, variant) => {
  const advice = `run "npx tsx scripts/dailies.ts build ${variant.game.id}" and add what it prints to PINS in this file`;
  expect(choiceName(variant) in variant.game.generated.dailies && name in PINS, advice).toBe(true);
});

test('options that only add moves share the default’s cards', () => {
  const deals = variantsOf(variantNamed('crescent').game).map((variant) => dailyDeal(variant, '2026-11-30'));
  expect(deals).toEqual(Array(4).fill(7000003));
});

test('a game without Dailies yet still has a deal for every date', () => {
  const { game } = variantNamed('carousel');
  const [bare] = variantsOf({ ...game, generated: { ...game.generated, dailies: {} } });
  expect(['0000-01-01', '9999-12-31'].map((date) => isDealNumber(dailyDeal(bare, date)))).toEqual([true, true]);
});

test.each(everyVariant)('the Dailies of %s can be won: the kept line of every tenth one replays', (_, variant) => {
  const deals = weeksOf(catalogueOf(variant)).flat();
  expect(
    unproved(
      variant,
      deals.filter((_, day) => day % 10 === 0),
    ),
  ).toEqual([]);
});

describe.each(catalogued)('the Dailies of %s', (name, variant) => {
  const catalogue = catalogueOf(variant) ?? '';
  const weeks = weeksOf(catalogue);
  const deals = weeks.flat();

  test('never change', () => {
    const ends = [0, deals.length - 1].map((day) => dailyDeal(variant, dayOfCatalogue(day)));
    expect([weeks.length, ...ends, fingerprint(weeks)]).toEqual(PINS[name]);
  });

  test('fill enough whole weeks, with no deal twice', () => {
    expect(weeks.length).toBeGreaterThanOrEqual(LEAST_WEEKS[name] ?? 53);
    expect(catalogue.replaceAll('0', '')).toHaveLength(deals.length);
    expect(deals.filter((deal) => !isDealNumber(deal))).toEqual([]);
    expect(new Set(deals).size).toBe(deals.length);
  });

  test('repeat beyond either end, each on its own weekday', () => {
    expect(dailyDeal(variant, '2026-11-29')).toBe(deals.at(-1));
    expect(dailyDeal(variant, dayOfCatalogue(deals.length))).toBe(deals[0]);
    for (const date of ['0001-01-01', '1969-12-31', '2028-02-29', '9999-12-31']) {
      expect(deals.indexOf(dailyDeal(variant, date)) % 7).toBe(weekdayOf(date));
    }
  });
});
