import { faceOf } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import { WheelFaces } from './faces.ts';

/** Ends a pile. */
export const NO_CARD = 0;

/**
 * A wheel game's position and rules as small tables, for searches that copy whole positions. The cards that are not
 * home are numbered from 1, and a pile is a linked list. It assumes `hasWheelRules`.
 */
export class NumberedCards extends WheelFaces {
  readonly count: number;
  /** By card, its face and the card that it lies on. */
  readonly faces: Uint8Array;
  readonly beneath: Uint8Array;
  /** The exposed card of each pile of the tableau, and then of the waste. */
  readonly tops: Uint8Array;
  /** The waste's place in `tops`. */
  readonly waste: number;
  readonly wasteSize: number;
  /** The last is drawn first. */
  readonly stock: Uint8Array;
  readonly refillSize: number;
  readonly isClosedWhileStock: boolean;

  constructor({ variant, piles }: Position) {
    super(variant);
    const { tableauPiles, rules } = variant;
    const faces = [0];
    const beneath = [NO_CARD];
    const add = (under: number, card: number): number => beneath.push(under) && faces.push(faceOf(card)) - 1;
    this.tops = Uint8Array.from([...tableauPiles, variant.waste], (pile) => piles[pile].reduce(add, NO_CARD));
    this.stock = Uint8Array.from(piles[variant.stock], (card) => add(NO_CARD, card));
    this.faces = Uint8Array.from(faces);
    this.beneath = Uint8Array.from(beneath);
    this.count = faces.length - 1;
    this.waste = tableauPiles.length;
    this.wasteSize = piles[variant.waste].length;
    this.refillSize = rules.tableau.refill?.count ?? 0;
    this.isClosedWhileStock = rules.tableau.closedWhileStock;
  }
}
