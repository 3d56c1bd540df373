// Groups of piles, build rules and options that several games share.

import { ACE, KING, SUITS } from '../../core/model/card.ts';
import type { Build, FoundationGroup, Pack, RuleOption, StockGroup, WasteGroup } from '../../core/rules/vocabulary.ts';

export const upInSuit: Build = { steps: [1], suit: 'same', wrap: false };
export const downInSuit: Build = { steps: [-1], suit: 'same', wrap: false };
export const downInColours: Build = { steps: [-1], suit: 'alternate', wrap: false };

export function decks(copies: number): Pack {
  return { copies, suits: SUITS, highestRank: KING };
}

export const waste: WasteGroup = { kind: 'waste', take: 'exposed', accept: 'nothing', fan: 'last-draw' };

/** What every stock has in common. */
export const stock = { kind: 'stock', take: 'nothing', accept: 'nothing', fan: 'squared' } as const;

/** A stock that turns one card at a time, and is never redealt. */
export const onePassStock: StockGroup = { ...stock, place: 'to-hand', to: 'waste', count: 1, redeal: false };

/** Foundations that the player builds a card at a time, and on which the cards stay. */
export const foundation = { kind: 'foundation', take: 'nothing', accept: 'next-card', fan: 'squared' } as const;

/** A pile for each suit of each deck, built up from the Ace. */
export function fromAces(copies: number): FoundationGroup {
  const suits = SUITS.flatMap((suit) => Array.from({ length: copies }, () => suit));
  return { ...foundation, label: 'foundations', suits, base: ACE, build: upInSuit, size: 13, seeded: false };
}

/** Columns that can always be built on. */
export const tableau = {
  kind: 'tableau',
  accept: 'build',
  fan: 'column',
  closedWhileStock: false,
  closedOnBase: false,
} as const;

const DRAWS = { '1': 'Draw one', '3': 'Draw three' };

/** The first count is the default. */
export function drawOption(...counts: (keyof typeof DRAWS)[]): RuleOption {
  return {
    name: 'draw',
    label: 'Drawing',
    onlyAddsMoves: false,
    values: counts.map((value) => ({
      value,
      label: `${DRAWS[value]} card${value === '1' ? '' : 's'}`,
      brief: DRAWS[value],
    })),
  };
}
