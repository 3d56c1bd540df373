import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { faceOf } from '../../core/model/card.ts';
import { DeadlockRelaxation, NO_CARD } from './deadlock.ts';
import { SuitFoundations } from './ends.ts';

const MOST_CARDS = 104;

/** Runs the deadlock relaxation on a board. */
export class BoardDeadlock {
  private readonly relaxation: DeadlockRelaxation;
  /** The tableau's cards are numbered from 1, pile by pile from the buried end. */
  readonly faces = Array.from({ length: MOST_CARDS + 1 }, () => 0);
  readonly beneath = Array.from(this.faces);
  private readonly foundations: SuitFoundations;

  constructor({ variant }: Pick<Board, 'variant'>) {
    this.relaxation = new DeadlockRelaxation(variant);
    this.foundations = new SuitFoundations(variant);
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

  /** Links each card to the one that it covers, and returns how many there are. */
  private link({ cards, sizes, variant: { tableauPiles } }: Board): number {
    const { faces, beneath, relaxation } = this;
    let count = 0;
    for (let ordinal = 0; ordinal < tableauPiles.length; ordinal++) {
      const pile = tableauPiles[ordinal];
      for (let index = 0; index < sizes[pile]; index++) {
        faces[++count] = faceOf(cards[(pile << PILE_BITS) + index]);
        beneath[count] = index === 0 ? NO_CARD : count - 1;
      }
      if (sizes[pile] > 0) relaxation.addPile(count, faces[count]);
    }
    return count;
  }
}
