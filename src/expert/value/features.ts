import type { Board } from '../../core/model/board.ts';
import { NO_PILE, hasEndlessStock } from '../../core/rules/variant.ts';
import { comesRound } from './census.ts';
import { PHASES } from './patterns.ts';
import { addClearings, addCounts, addKins, addPartners, addSuits } from './board-patterns.ts';
import { addLoose, addTalon, addUnseen } from './hand-patterns.ts';
import { Listing } from './listing.ts';
import { addPile } from './tableau-patterns.ts';

const { min } = Math;

function phaseOf({ variant, sizes, rotations, redeals }: Board, unseen: number, fullStock: number): number {
  if (variant.rules.rotations > 0) return min(rotations, PHASES - 1);
  if (variant.redeals > 0) return min(redeals + Number(sizes[variant.stock] > 0), PHASES - 1);
  const spends = variant.stock !== NO_PILE && !hasEndlessStock(variant);
  const share = spends ? sizes[variant.stock] / fullStock : unseen / (0.4 * variant.cards.length);
  return min(Math.ceil(share * (PHASES - 1)), PHASES - 1);
}

/** Lists the features of positions of one deal. */
export class Features extends Listing {
  /** `unseen` says by face how many copies are among the board's unknown cards. */
  list(board: Board, unseen: Uint8Array): void {
    const { variant } = board;
    this.count = this.turned = 0;
    this.met.fill(0);
    this.gaps = 0;
    for (const pile of variant.tableauPiles) if (board.sizes[pile] === 0) this.gaps++;
    this.census.take(board, unseen);
    if (this.flowing.length > 0) this.flow.run(board, this.census, this.flowing);
    this.phase = phaseOf(board, addUnseen(this, unseen), this.fullStock);
    for (const pile of variant.tableauPiles) addPile(this, board, pile);
    for (const pile of variant.cellPiles) addLoose(this, board, pile);
    for (const pile of variant.reservePiles) addLoose(this, board, pile);
    if (comesRound(board)) addTalon(this, board);
    else if (variant.stock !== NO_PILE) {
      addLoose(this, board, variant.stock);
      if (variant.waste !== NO_PILE) addLoose(this, board, variant.waste);
    }
    if (this.matches) addKins(this, unseen);
    if (variant.pairPile !== NO_PILE) addPartners(this, board);
    if (this.collects) addSuits(this, unseen);
    if (this.flowing.length > 0) addClearings(this, board);
    addCounts(this, board);
  }
}
