import type { Board } from '../../core/model/board.ts';
import { FACES, SUITS, faceOf, makeCard, rankOf, suitOf, type Face, type Suit } from '../../core/model/card.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { baseRank } from '../../core/rules/refusal.ts';
import { foundationAt } from '../../core/rules/variant.ts';

/** Where no foundation is built in suit, low cards are taken to be needed first. */
const BY_RANK = Uint8Array.from({ length: FACES }, (_, face) => Math.max(0, rankOf(face) - 1));

const index = new FoundationIndex();

/** For each face, how many cards must go to a foundation before it is needed there, and before its twin is. */
export class Waits {
  readonly soonest = BY_RANK.slice();
  readonly later = BY_RANK.slice();
  /** By face, how many foundations have been found to need it. */
  private readonly needs = new Uint8Array(FACES);
  private readonly board: Board;
  /** The piles of each group of foundations that is built in suit. */
  private readonly groups: number[][];
  /** By the face that starts a foundation, all its faces in order. */
  private readonly sequences: Uint8Array[] = [];
  /** A hash of the foundations' exposed cards when the waits were last worked out. */
  private signature = -1;

  constructor(board: Board) {
    const { rules, foundationPiles, piles } = board.variant;
    this.board = board;
    this.groups = rules.foundations
      .filter(({ build }) => build.suit === 'same' && build.steps.length === 1)
      .map((group) => foundationPiles.filter((pile) => piles[pile].group === group));
    index.survey(board);
    for (const { faces } of index.sequences) this.sequences[faces[0]] = faces;
  }

  update(): void {
    const { board } = this;
    let signature = 0;
    for (const pile of board.variant.foundationPiles) {
      signature = (Math.imul(signature, 1021) + (board.sizes[pile] && faceOf(board.exposed(pile)))) | 0;
    }
    if (signature === this.signature) return;
    this.signature = signature;
    this.needs.fill(0);
    for (const piles of this.groups) this.noteGroup(piles);
  }

  private noteGroup(piles: readonly number[]): void {
    const { board } = this;
    const started = SUITS.map(() => 0);
    for (const pile of piles) if (board.sizes[pile] > 0) started[suitOf(board.exposed(pile))]++;
    for (const pile of piles) {
      const size = board.sizes[pile];
      let suit = size > 0 ? suitOf(board.exposed(pile)) : foundationAt(board.variant, pile).suit;
      // An empty foundation that takes any suit is kept for the suit that has the fewest.
      if (suit === 'any') suit = started.indexOf(Math.min(...started)) as Suit;
      if (size === 0) started[suit]++;
      const faces = this.sequences[makeCard(baseRank(board, pile), suit)];
      for (let place = size; place < faces.length; place++) this.noteNeed(faces[place], place - size);
    }
  }

  private noteNeed(face: Face, wait: number): void {
    const { soonest, later } = this;
    const earlier = this.needs[face]++;
    if (earlier === 0) soonest[face] = later[face] = wait;
    else {
      const other = Math.max(wait, soonest[face]);
      later[face] = earlier === 1 ? other : Math.min(other, later[face]);
      soonest[face] = Math.min(wait, soonest[face]);
    }
  }
}
