import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { SUITS, faceOf, suitOf } from '../../core/model/card.ts';
import { DeadlockRelaxation, NO_CARD } from './deadlock.ts';
import { SuitFoundations } from './ends.ts';

const MOST_CARDS = 104;

/** Runs the deadlock relaxation on a board. */
export class BoardDeadlock {
  readonly relaxation: DeadlockRelaxation;
  /** The tableau's cards are numbered from 1, pile by pile from the buried end. */
  readonly faces = Array.from({ length: MOST_CARDS + 1 }, () => 0);
  readonly beneath = Array.from(this.faces);
  private readonly foundations: SuitFoundations;
  /** By chain, the highest card met so far in a pile. */
  private readonly highest = new Uint8Array(SUITS.length);
  private readonly chainMask: number;

  /** With the suits `apart`, a card covers only its own suit, so that each deadlock shows by itself. */
  constructor({ variant }: Pick<Board, 'variant'>, suits: 'together' | 'apart') {
    this.relaxation = new DeadlockRelaxation(variant);
    this.foundations = new SuitFoundations(variant);
    this.chainMask = suits === 'apart' ? SUITS.length - 1 : 0;
  }

  /** How many cards can never leave their piles. Any at all prove a loss. */
  cardsLeft(board: Board): number {
    const { relaxation } = this;
    const { tableauPiles } = board.variant;
    relaxation.clear();
    const count = this.link(board);
    for (let index = 0; index < board.rotations; index++) {
      relaxation.addRotation();
      for (const pile of tableauPiles) if (index < board.sizes[pile]) relaxation.addLifted(board.cardAt(pile, index));
    }
    return count - relaxation.run(this, this.foundations.ends(board));
  }

  /** The suits of the cards that could not move in the last run, as a bit mask. */
  get stuckSuits(): number {
    const { stuck, stuckCount } = this.relaxation;
    let suits = 0;
    for (let index = 0; index < stuckCount; index++) suits |= 1 << suitOf(this.faces[stuck[index]]);
    return suits;
  }

  /** Links each card to the one that it covers, and returns how many there are. */
  private link({ cards, sizes, variant: { tableauPiles } }: Board): number {
    const { faces, beneath, chainMask, highest, relaxation } = this;
    let count = 0;
    for (let ordinal = 0; ordinal < tableauPiles.length; ordinal++) {
      const pile = tableauPiles[ordinal];
      if (sizes[pile] === 0) continue;
      for (let at = pile << PILE_BITS, end = at + sizes[pile]; at < end; at++) {
        const face = (faces[++count] = faceOf(cards[at]));
        const chain = suitOf(face) & chainMask;
        beneath[count] = highest[chain];
        highest[chain] = count;
      }
      for (let chain = 0; chain <= chainMask; chain++) {
        if (highest[chain] !== NO_CARD) relaxation.addPile(highest[chain], faces[highest[chain]]);
        highest[chain] = NO_CARD;
      }
    }
    return count;
  }
}
