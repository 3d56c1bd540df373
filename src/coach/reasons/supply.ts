import { FACES, faceOf, type Card } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import { isFoundation, isTableau } from '../../core/rules/variant.ts';

export interface Placed {
  readonly card: Card;
  readonly pile: number;
  readonly index: number;
}

/** What can still be had while a set of cards stays where it is. */
export class Supply {
  /** By face, whether some copy can move, and whether some copy can be exposed on the tableau. */
  readonly movable = new Uint8Array(FACES);
  readonly exposable = new Uint8Array(FACES);
  /** By pile, the uppermost card that stays. */
  readonly holders: (Placed | undefined)[] = [];
  readonly hasGap: boolean;
  readonly hasCell: boolean;
  private readonly position: Position;

  constructor(position: Position, staying: readonly Placed[]) {
    const { variant, piles } = (this.position = position);
    for (const placed of staying) {
      if (placed.index > (this.holders[placed.pile]?.index ?? -1)) this.holders[placed.pile] = placed;
    }
    this.hasGap = variant.tableauPiles.some((pile) => !this.holders[pile]);
    this.hasCell = variant.cellPiles.some((pile) => !this.holders[pile]);
    piles.forEach((cards, pile) => {
      if (isFoundation(variant, pile) && variant.piles[pile].take !== 'return') return;
      cards.forEach((card, index) => {
        const holder = this.holderOf(pile, index);
        if (!holder) this.movable[faceOf(card)] = 1;
        if (!holder || (holder.index === index && isTableau(variant, pile))) this.exposable[faceOf(card)] = 1;
      });
    });
  }

  /** The staying card that holds down the card at that place, or is that card. */
  holderOf(pile: number, index: number): Placed | undefined {
    const holder = this.holders[pile];
    return holder && index <= holder.index && !mayRotate(this.position, pile, index) ? holder : undefined;
  }
}

/** Whether the rotations that remain can bring the card at that place to the front. */
export function mayRotate({ variant, rotations }: Position, pile: number, index: number): boolean {
  return isTableau(variant, pile) && index < rotations;
}
