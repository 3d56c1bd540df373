import { FACES, faceOf, isRed, rankOf, type Face } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';

/** Ends a pile. */
export const NO_CARD = 0;

/**
 * A wheel game's position and rules as small tables, for searches that copy whole positions. The cards that are not
 * home are numbered from 1, and a pile is a linked list. It assumes `hasWheelRules`.
 */
export class NumberedCards {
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
  /** By face, the one that it may be built on, or 0. */
  readonly bases = new Uint8Array(FACES);
  /** By face, the one that follows it home in its suit, or 0. */
  readonly successors = new Uint8Array(FACES);
  /** By face that goes home in alternating colours, the faces of its rank and colour, and those of the other colour. */
  readonly colours: ({ readonly own: Face[]; readonly other: Face[] } | null)[] = Array<null>(FACES).fill(null);

  constructor({ variant, piles }: Position) {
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

    const pack = [...new Set(variant.cards.map(faceOf))];
    for (const face of pack) for (const follower of variant.build.followers[face]) this.bases[follower] = face;
    for (const { base, size, build } of rules.foundations) {
      const starters = pack.filter((face) => rankOf(face) === base);
      for (const face of starters) {
        const own = starters.filter((other) => isRed(other) === isRed(face));
        const [step] = build.steps;
        if (build.suit === 'alternate') this.colours[face] = { own, other: starters.filter((at) => !own.includes(at)) };
        else for (let at = face; at < face + (size - 1) * step; at += step) this.successors[at] = at + step;
      }
    }
  }
}
