import type { Board } from '../../core/model/board.ts';
import { FACES, SUITS, faceOf, makeCard, rankOf, suitOf, type Face, type Suit } from '../../core/model/card.ts';
import { baseRank } from '../../core/rules/refusal.ts';
import { foundationAt } from '../../core/rules/variant.ts';

/** Where no foundation is built card by card in suit, low cards are taken to be needed first. */
const BY_RANK = Uint8Array.from({ length: FACES }, (_, face) => Math.max(0, rankOf(face) - 1));

/** For each face, how many cards must go to a foundation before it is needed there. */
export class Waits {
  readonly soonest = BY_RANK.slice();
  /** The wait of its twin. */
  readonly later = BY_RANK.slice();
  private readonly calls = new Uint8Array(FACES);
  private readonly board: Board;
  /** The piles of each group of foundations that is built in suit. */
  private readonly groups: number[][];
  private signature = -1;

  constructor(board: Board) {
    const { rules, foundationPiles, piles } = board.variant;
    this.board = board;
    this.groups = rules.foundations
      .filter(({ build }) => build.suit === 'same')
      .map((group) => foundationPiles.filter((pile) => piles[pile].group === group));
  }

  update(): void {
    const { board } = this;
    const { variant, sizes } = board;
    if (variant.rules.foundationMoves === 'collect') return;
    let signature = 0;
    for (const pile of variant.foundationPiles) {
      signature = (Math.imul(signature, 1021) + (sizes[pile] && faceOf(board.exposed(pile)))) | 0;
    }
    if (signature === this.signature) return;
    this.signature = signature;
    this.calls.fill(0);
    for (const piles of this.groups) this.walkGroup(piles);
  }

  private walkGroup(piles: readonly number[]): void {
    const { board } = this;
    const started = SUITS.map(() => 0);
    for (const pile of piles) if (board.sizes[pile] > 0) started[suitOf(board.exposed(pile))]++;
    for (const pile of piles) {
      const { group, suit, build } = foundationAt(board.variant, pile);
      const size = board.sizes[pile];
      let face: Face;
      if (size > 0) face = faceOf(board.exposed(pile));
      else {
        // An empty foundation that takes any suit is kept for the suit that has the fewest.
        const chosen = suit === 'any' ? (started.indexOf(Math.min(...started)) as Suit) : suit;
        started[chosen]++;
        face = makeCard(baseRank(board, pile), chosen);
      }
      for (let wait = 0; size + wait < group.size; wait++) {
        if (size + wait > 0) face = build.followers[face][0];
        this.call(face, wait);
      }
    }
  }

  private call(face: Face, wait: number): void {
    const { soonest, later } = this;
    const calls = this.calls[face]++;
    if (calls === 0) soonest[face] = later[face] = wait;
    else {
      const other = Math.max(wait, soonest[face]);
      later[face] = calls === 1 ? other : Math.min(other, later[face]);
      soonest[face] = Math.min(wait, soonest[face]);
    }
  }
}
