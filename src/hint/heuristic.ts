import { PILE_BITS, type Board } from '../core/model/board.ts';
import { builds } from '../core/rules/build.ts';
import { FACES, KING, SUITS, faceOf, isFaceDown, suitOf, type Face } from '../core/model/card.ts';
import { NO_PILE, hasEndlessStock, pilesOf } from '../core/rules/variant.ts';
import { BLANK } from './mask.ts';
import { Waits } from './waits.ts';
import type { HintWeights } from './weights.ts';

const WON = 1e6;
const OUT_OF_PLAY = 1e6;
const CLAIMED = -1;

/** By place on the board: how much lies on the card. */
const covers = new Float64Array(64 << PILE_BITS);
/** By face: the least cover of any copy, and whether an exposed card could take it. */
const leastCover = new Float64Array(FACES);
const welcome = new Uint8Array(FACES);
/** By suit: the last card of it met on the way up a pile, and that card's wait. */
const kinFaces = new Uint8Array(SUITS.length);
const kinWaits = new Uint8Array(SUITS.length);

/** Scores the position on a masked board: the more points, the better it looks. */
export class Heuristic {
  private readonly board: Board;
  private readonly weights: HintWeights;
  private readonly unseen: Uint8Array;
  private readonly waits: Waits;
  private readonly urgencies = new Float64Array(KING).fill(1);
  private readonly unseenCovers = new Float64Array(FACES);
  /** The piles whose order matters: the tableau, and a waste that is never turned over. */
  private readonly piles: number[];
  private readonly rotations: number;

  constructor(board: Board, weights: HintWeights, unseen: Uint8Array) {
    const { variant } = board;
    this.board = board;
    this.weights = weights;
    this.unseen = unseen;
    this.waits = new Waits(board);
    this.rotations = board.rotations;
    // Multiplied out, because engines round a power differently.
    for (let wait = 1; wait < KING; wait++) this.urgencies[wait] = this.urgencies[wait - 1] * weights.urgency;
    for (let face = 0; face < FACES; face++) this.unseenCovers[face] = unseen[face] ? weights.unseenCover : OUT_OF_PLAY;
    this.piles = pilesOf(variant, 'tableau');
    if (variant.waste !== NO_PILE && !hasEndlessStock(variant)) this.piles.push(variant.waste);
  }

  score(): number {
    const { board, weights, piles } = this;
    const { variant, sizes } = board;
    if (board.won) return WON;
    const inStock = this.sizeOf(variant.stock);
    let score = weights.home * board.home - weights.reserve * this.sizeOf(variant.reserve);
    score -= weights.inHand * (inStock + this.sizeOf(variant.waste));
    for (const pile of variant.foundationPiles) score -= weights.uneven * sizes[pile] * sizes[pile];
    for (const pile of variant.cellPiles) score -= weights.cell * sizes[pile];
    this.waits.update();
    leastCover.set(this.unseenCovers);
    welcome.fill(0);
    for (const pile of piles) this.measureCovers(pile);
    for (const pile of piles) {
      if (sizes[pile] > 0) score += this.scorePile(pile);
      else if (pile !== variant.waste) score += inStock + board.rotations > 0 ? weights.gap : weights.lateGap;
    }
    return score;
  }

  private sizeOf(pile: number): number {
    return pile === NO_PILE ? 0 : this.board.sizes[pile];
  }

  private measureCovers(pile: number): void {
    const { variant, cards, sizes, rotations } = this.board;
    const { linkedCover, lateCover, rotatedCover } = this.weights;
    const { soonest } = this.waits;
    const run = variant.run ?? variant.build;
    const start = pile << PILE_BITS;
    let cover = 0;
    for (let at = start + sizes[pile] - 1; at >= start; at--) {
      const face = faceOf(cards[at]);
      // Only the next rotation counts, not the one after it.
      if (at === start && rotations > 0 && rotations === this.rotations) cover = Math.min(cover, rotatedCover);
      covers[at] = cover;
      if (cover < leastCover[face]) leastCover[face] = cover;
      const linked = at > start && pile !== variant.waste && builds(run, cards[at - 1], face);
      cover += (linked ? linkedCover : 1) + lateCover * soonest[face];
    }
  }

  private scorePile(pile: number): number {
    const { weights, urgencies } = this;
    const { variant, cards, sizes } = this.board;
    const { soonest, later } = this.waits;
    const run = variant.run ?? variant.build;
    const start = pile << PILE_BITS;
    let hidden = 0;
    while (isFaceDown(cards[start + hidden])) hidden++;
    for (const suit of SUITS) kinFaces[suit] = BLANK;
    let burial = 0;
    let order = 0;
    let runs = hidden;
    let linked = 0;
    let lower = BLANK;
    let leastWait = KING;
    for (let at = start + hidden; at < start + sizes[pile]; at++) {
      const face = faceOf(cards[at]);
      const cover = covers[at];
      // The copy nearest to hand answers the soonest call for its face.
      const nearest = cover === leastCover[face];
      if (nearest) leastCover[face] = CLAIMED;
      const wait = nearest ? soonest[face] : later[face];
      if (face !== BLANK) burial += (urgencies[wait] * cover) / (cover + weights.halfCover);
      if (builds(run, lower, face)) order += weights.link + weights.run * linked++;
      else {
        linked = 0;
        runs++;
        if (builds(variant.build, lower, face)) order += weights.looseLink;
        else if (wait > leastWait) order -= weights.blocking + weights.delay * (wait - leastWait);
      }
      if (weights.knot > 0) order -= this.knotOf(face, wait);
      if (face !== BLANK && wait < leastWait) leastWait = wait;
      lower = face;
    }
    if (pile === variant.waste) return -weights.wasteBuried * burial;
    const shape = weights.short / sizes[pile] + weights.tidy / runs + weights.base * soonest[faceOf(cards[start])];
    const secrets = hidden * (weights.hidden + weights.hiddenDepth * hidden);
    return order + shape + weights.opening * this.openings(lower) - secrets - weights.buried * burial;
  }

  /** The charge for a card that lies over one which must go before it to the same foundation. */
  private knotOf(face: Face, wait: number): number {
    const { board, weights, waits } = this;
    const suit = suitOf(face);
    const kin = kinFaces[suit];
    const behind = wait - kinWaits[suit];
    kinFaces[suit] = face;
    kinWaits[suit] = wait;
    if (kin === BLANK || behind <= 0 || behind !== Math.abs(face - kin)) return 0;
    // Where piles build both ways, an Ace on the last Two or a King on the last Queen has nowhere to go.
    const trapped =
      behind === 1 && board.variant.build.followers[face].length === 1 && waits.soonest[kin] === waits.later[kin];
    return (trapped ? weights.trap : weights.knot) * (board.rotations > 0 ? weights.earlyKnot : 1);
  }

  /** How many cards could come to this exposed card and to none counted before: unseen ones, where there is a stock. */
  private openings(exposed: Face): number {
    const { build, stock } = this.board.variant;
    let count = 0;
    for (const face of build.followers[exposed]) {
      if (welcome[face]++ === 0)
        count += stock === NO_PILE ? Number(leastCover[face] < OUT_OF_PLAY) : this.unseen[face];
    }
    return count;
  }
}
