import { apply } from '../../core/rules/apply.ts';
import type { Board } from '../../core/model/board.ts';
import { FACES, faceOf } from '../../core/model/card.ts';
import { MOVED } from '../../core/model/journal.ts';
import { ROTATE } from '../../core/model/move.ts';
import { liftable } from '../../core/rules/refusal.ts';
import { foundationAt, isFoundation } from '../../core/rules/variant.ts';

const IDENTITIES = 1024;

/** Where each face could be put down, kept up to date move by move. Sets of piles are bit masks. It assumes `hasCrescentRules`. */
export class Destinations {
  private readonly board: Board;
  /** By face, the piles that would take it. */
  private readonly takers = new Int32Array(FACES);
  /** By pile, its exposed card or 0. */
  readonly tops: Uint16Array;
  /** By card, the pile in which it was last exposed. */
  readonly lastSeen = new Uint8Array(IDENTITIES);
  readonly foundations: number;
  /** At `(pile * FACES + face) * 2`, the one or two faces that the kernel's build tables allow on it. */
  private readonly followers: Uint8Array;

  constructor(board: Board) {
    const { variant, sizes } = board;
    this.board = board;
    this.tops = new Uint16Array(sizes.length);
    this.foundations = variant.foundationPiles.reduce((piles, pile) => piles | (1 << pile), 0);
    this.followers = new Uint8Array(sizes.length * FACES * 2);
    sizes.forEach((_, pile) => {
      const build = isFoundation(variant, pile) ? foundationAt(variant, pile).build : variant.build;
      build.followers.forEach((faces, face) => this.followers.set(faces, (pile * FACES + face) * 2));
    });
    this.refresh();
  }

  isFoundation(pile: number): boolean {
    return (this.foundations & (1 << pile)) !== 0;
  }

  /** To be called after the board was changed in any other way. */
  refresh(): void {
    for (let pile = 0; pile < this.tops.length; pile++) this.look(pile);
  }

  move(from: number, to: number): void {
    // Under these rules nothing follows from a move, so it needs none of `apply`'s checks.
    this.board.carry(MOVED, from, to, 1);
    this.look(from);
    this.look(to);
  }

  rotate(): void {
    apply(this.board, ROTATE);
    this.refresh();
  }

  /** The piles that would take the exposed card of this tableau pile. */
  takersOf(pile: number): number {
    return this.takers[faceOf(this.tops[pile])];
  }

  /** The same for any pile: the rules say whether a card may leave a foundation. */
  of(pile: number): number {
    if (!this.isFoundation(pile)) return this.takersOf(pile);
    const homes = this.takersOf(pile) & this.foundations;
    return homes !== 0 && liftable(this.board, pile) > 0 ? homes : 0;
  }

  private look(pile: number): void {
    const { board, takers, followers, tops } = this;
    const card = board.sizes[pile] > 0 ? board.exposed(pile) : 0;
    if (card === tops[pile]) return;
    const before = (pile * FACES + faceOf(tops[pile])) * 2;
    const after = (pile * FACES + faceOf(card)) * 2;
    const bit = 1 << pile;
    takers[followers[before]] &= ~bit;
    takers[followers[before + 1]] &= ~bit;
    takers[followers[after]] |= bit;
    takers[followers[after + 1]] |= bit;
    takers[0] = 0;
    tops[pile] = card;
    this.lastSeen[card] = pile;
  }
}
