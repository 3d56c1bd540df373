import type { Board } from '../../core/model/board.ts';
import { ACE, KING, SUITS } from '../../core/model/card.ts';

/** How far each suit has been built from its two ends. */
export class Ends {
  private readonly sizes: Uint8Array;
  private readonly rising: Uint8Array;
  private readonly falling: Uint8Array;

  constructor({ variant: { foundations, firstFoundation }, sizes }: Board) {
    const startingAt = (base: number): Uint8Array =>
      Uint8Array.from(
        SUITS,
        (suit) => firstFoundation + foundations.findIndex((at) => at.suit === suit && at.group.base === base),
      );
    this.sizes = sizes;
    this.rising = startingAt(ACE);
    this.falling = startingAt(KING);
  }

  /** The rank exposed on the suit's ascending foundation. */
  up(suit: number): number {
    return this.sizes[this.rising[suit]];
  }

  /** The rank exposed on its descending foundation. */
  down(suit: number): number {
    return KING + 1 - this.sizes[this.falling[suit]];
  }
}
