import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { MOST_CARDS } from '../../core/model/limits.ts';
import { builds } from '../../core/rules/build.ts';
import { FACES, KING, faceOf } from '../../core/model/card.ts';
import { Waits } from './waits.ts';
import type { Heuristic } from './heuristic.ts';

/** A card's wait is how many must go home before it, and its cover a measure of what lies on it. */
export const BURIAL_WEIGHTS = {
  /** For each card on a foundation, less `uneven` times the square of each foundation's size. */
  home: 10,
  uneven: 0.2,
  /** Against each card in a reserve, and each in a cell. */
  reserve: 12,
  cell: 8,
  /** For each gap, and for each pile this divided by its cards. */
  gap: 15,
  short: 8,
  /** For a card that continues a run, and for one that is only built. */
  link: 3,
  looseLink: 1,
  /** Against a card that lies on one needed sooner, and for each card by which its wait is longer. */
  blocking: 1,
  delay: 0.3,
  /** Against a card that is needed now and lies deep, and the share of that left for each card that must go first. */
  buried: 10,
  urgency: 0.65,
  /** The cover at which half is charged. A card above counts 1 (`linkedCover` in a run), and `lateCover` a wait. */
  halfCover: 3,
  linkedCover: 0.6,
  lateCover: 0.2,
};

const CLAIMED = -1;

/** By place on the board: how much lies on the card. */
const covers = new Float64Array(64 << PILE_BITS);
/** By face, the least cover of any copy. */
const leastCover = new Float64Array(FACES);

/** For any game: cards home, gaps, runs, and how deep the cards that are needed next lie. */
export class BurialHeuristic implements Heuristic {
  private readonly board: Board;
  private readonly weights: typeof BURIAL_WEIGHTS;
  private readonly waits: Waits;
  private readonly urgencies = new Float64Array(MOST_CARDS).fill(1);

  constructor(board: Board, weights: typeof BURIAL_WEIGHTS) {
    this.board = board;
    this.weights = weights;
    this.waits = new Waits(board);
    // Multiplied out, because engines round a power differently.
    for (let wait = 1; wait < MOST_CARDS; wait++) this.urgencies[wait] = this.urgencies[wait - 1] * weights.urgency;
  }

  score(): number {
    const { board, weights } = this;
    const { variant, sizes } = board;
    let score = weights.home * board.home;
    for (const pile of variant.reservePiles) score -= weights.reserve * sizes[pile];
    for (const pile of variant.cellPiles) score -= weights.cell * sizes[pile];
    for (const pile of variant.foundationPiles) score -= weights.uneven * sizes[pile] * sizes[pile];
    this.waits.update();
    leastCover.fill(Infinity);
    for (const pile of variant.tableauPiles) this.measureCovers(pile);
    for (const pile of variant.tableauPiles) score += sizes[pile] > 0 ? this.scorePile(pile) : weights.gap;
    return score;
  }

  private measureCovers(pile: number): void {
    const { variant, cards, sizes } = this.board;
    const { linkedCover, lateCover } = this.weights;
    const { soonest } = this.waits;
    const run = variant.run ?? variant.build;
    const start = pile << PILE_BITS;
    let cover = 0;
    for (let at = start + sizes[pile] - 1; at >= start; at--) {
      const face = faceOf(cards[at]);
      covers[at] = cover;
      if (cover < leastCover[face]) leastCover[face] = cover;
      cover += (at > start && builds(run, cards[at - 1], face) ? linkedCover : 1) + lateCover * soonest[face];
    }
  }

  private scorePile(pile: number): number {
    const { weights, urgencies } = this;
    const { variant, cards, sizes } = this.board;
    const { soonest, later } = this.waits;
    const start = pile << PILE_BITS;
    let score = weights.short / sizes[pile];
    let leastWait = KING;
    for (let at = start; at < start + sizes[pile]; at++) {
      const face = faceOf(cards[at]);
      const cover = covers[at];
      // Of two twins, count the shallower one for the foundation that needs it first.
      const nearest = cover === leastCover[face];
      if (nearest) leastCover[face] = CLAIMED;
      const wait = nearest ? soonest[face] : later[face];
      score -= (weights.buried * urgencies[wait] * cover) / (cover + weights.halfCover);
      if (at > start && builds(variant.run ?? variant.build, cards[at - 1], face)) score += weights.link;
      else if (at > start && builds(variant.build, cards[at - 1], face)) score += weights.looseLink;
      else if (wait > leastWait) score -= weights.blocking + weights.delay * (wait - leastWait);
      leastWait = Math.min(leastWait, wait);
    }
    return score;
  }
}
