import type { Board } from '../../core/model/board.ts';
import { FACES, SUITS, faceOf, makeCard, rankOf, type Face } from '../../core/model/card.ts';
import { baseRank } from '../../core/rules/refusal.ts';
import { foundationAt } from '../../core/rules/variant.ts';

/** The cards of one suit in the order in which they go home, and the foundations that take them. */
export interface Lane {
  readonly faces: Uint8Array;
  readonly piles: number[];
}

/** A quick view of the foundations, to steer a search. It decides nothing about what is legal or safe. */
export class Lanes {
  readonly all: Lane[] = [];
  /** By face: its lane, and how many cards go home before it. */
  readonly laneOf = new Uint8Array(FACES);
  private readonly places = new Uint8Array(FACES);
  /** By lane, its first and last foundations. */
  private readonly firsts: Uint8Array;
  private readonly lasts: Uint8Array;

  constructor(board: Board) {
    const { variant } = board;
    for (let pile = variant.firstFoundation; pile < variant.firstTableau; pile++) {
      const { suit } = foundationAt(variant, pile);
      for (const each of suit === 'any' ? SUITS : [suit]) this.join(board, pile, makeCard(baseRank(board, pile), each));
    }
    this.firsts = Uint8Array.from(this.all, ({ piles }) => piles[0]);
    this.lasts = Uint8Array.from(this.all, ({ piles }) => piles[piles.length - 1]);
  }

  /** How many cards the foundation that is furthest behind must take before this one; negative if all have it. */
  wait({ sizes }: Board, face: Face): number {
    const lane = this.laneOf[face];
    return this.places[face] - Math.min(sizes[this.firsts[lane]], sizes[this.lasts[lane]]);
  }

  /** Whether the pile's exposed card, its twin and all that could be built on it have no need to wait. */
  isRipe(board: Board, pile: number): boolean {
    if (board.sizes[pile] === 0) return false;
    const face = faceOf(board.exposed(pile));
    if (this.wait(board, face) !== 0) return false;
    const { build, rules } = board.variant;
    if (rules.tableau.closedOnBase && rankOf(face) === board.dealtBase) return true;
    const followers = build.followers[face];
    for (let index = 0; index < followers.length; index++) if (this.wait(board, followers[index]) > 0) return false;
    return true;
  }

  private join({ variant }: Board, pile: number, base: Face): void {
    const known = this.all.find(({ faces }) => faces[0] === base);
    if (known) {
      known.piles.push(pile);
      return;
    }
    const { group, build } = foundationAt(variant, pile);
    const faces = new Uint8Array(group.size);
    for (let place = 0, face = base; place < group.size; place++, face = build.followers[face]?.[0]) {
      faces[place] = face;
      this.laneOf[face] = this.all.length;
      this.places[face] = place;
    }
    this.all.push({ faces, piles: [pile] });
  }
}
