import type { Board } from '../../core/model/board.ts';
import { ACE, KING, SUITS } from '../../core/model/card.ts';
import { foundationAt, type Variant } from '../../core/rules/variant.ts';

/** How far each suit has been built from its two ends: a byte for each suit, holding the two exposed ranks. */
export type Ends = number;

/** The rank exposed on the suit's ascending foundation. */
export function upOf(ends: Ends, suit: number): number {
  return (ends >> (suit << 3)) & 15;
}

/** The rank exposed on its descending foundation. */
export function downOf(ends: Ends, suit: number): number {
  return (ends >> ((suit << 3) + 4)) & 15;
}

export function withEnds(ends: Ends, suit: number, up: number, down: number): Ends {
  return (ends & ~(255 << (suit << 3))) | ((up | (down << 4)) << (suit << 3));
}

/** Each suit's two foundations. */
export class SuitFoundations {
  readonly ascending: readonly number[];
  readonly descending: readonly number[];

  constructor(variant: Variant) {
    const startingAt = (base: number): number[] =>
      SUITS.flatMap((suit) =>
        variant.foundationPiles.filter((pile) => {
          const foundation = foundationAt(variant, pile);
          return foundation.suit === suit && foundation.group.base === base;
        }),
      );
    this.ascending = startingAt(ACE);
    this.descending = startingAt(KING);
  }

  up({ sizes }: Board, suit: number): number {
    return sizes[this.ascending[suit]];
  }

  down({ sizes }: Board, suit: number): number {
    return KING + 1 - sizes[this.descending[suit]];
  }

  ends(board: Board): Ends {
    let ends = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      ends |= (this.up(board, suit) | (this.down(board, suit) << 4)) << (suit << 3);
    }
    return ends;
  }
}
