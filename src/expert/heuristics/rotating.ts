import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { ACE, FACES, KING, QUEEN, SUITS, faceOf, rankOf, suitOf } from '../../core/model/card.ts';
import { builds } from '../../core/rules/build.ts';
import type { Heuristic } from './heuristic.ts';

export const ROTATING_WEIGHTS = {
  home: 24,
  /** For the square of each foundation's size. */
  lead: 0.15,
  /** Against each card that is not built on the one beneath, each gap, and each pile of one card. */
  broken: 10,
  gap: 16,
  single: 8,
  /** Against each card over the nearest copy of one that a foundation needs next, and the share for each card after. */
  buried: 4,
  later: 0.5,
  /** Against a card that lies over one which must go before it to the same foundation, and one that cannot move off. */
  knot: 18,
  trap: 100,
  /** Against each card that the relaxation leaves, each pile that it leaves cards in, and each round that a card waits. */
  stuck: 4,
  stuckPile: 20,
  wait: 1,
  /** The share of those five that is left for each rotation after the next. */
  early: 0.5,
  /** For each face that an exposed card would take. */
  opening: 3,
};

const DEEPEST = 7;
const CARDS_AHEAD = 3;
const RANKS = (2 << KING) - (1 << ACE);

/**
 * For piles that rotate, built both ways in suit, under a rising and a falling foundation for each suit. What can be
 * dug out is judged as the piles lie, and their deadlocks as they will lie after the next rotation.
 */
export class RotatingHeuristic implements Heuristic {
  private readonly board: Board;
  private readonly weights: typeof ROTATING_WEIGHTS;
  private readonly rotations: number;
  private readonly share: number = 1;
  /** By suit, the ranks on its two foundations. */
  private readonly up = new Uint8Array(SUITS.length);
  private readonly down = new Uint8Array(SUITS.length);
  /** By face, the fewest cards over a copy. */
  private readonly depths = new Uint8Array(FACES);
  /** The piles one after another, each from its buried end and after a 0, and where their exposed cards are. */
  private readonly faces = new Uint8Array(256);
  private readonly tops = new Uint8Array(64);
  private piles = 0;
  /** By suit, sets of ranks. */
  private readonly exposed = new Int32Array(SUITS.length);
  private readonly free = new Int32Array(SUITS.length);
  private readonly beneath = new Int32Array(SUITS.length);

  constructor(board: Board, weights: typeof ROTATING_WEIGHTS) {
    this.board = board;
    this.weights = weights;
    this.rotations = board.rotations;
    for (let left = 1; left < board.rotations; left++) this.share *= weights.early;
  }

  score(): number {
    const score = this.scoreFoundations() - this.layOut() - this.costOfNeeds();
    return score - this.share * (this.costOfKnots() + this.costOfRelaxation());
  }

  private scoreFoundations(): number {
    const { board, weights, up, down } = this;
    let squares = 0;
    for (const pile of board.variant.foundationPiles) {
      const top = board.exposed(pile);
      (rankOf(board.cardAt(pile, 0)) === ACE ? up : down)[suitOf(top)] = rankOf(top);
      squares += board.sizes[pile] * board.sizes[pile];
    }
    return weights.home * board.home + weights.lead * squares;
  }

  /** Fills `faces`, `tops` and `depths`, and returns the cost of the piles' shapes. */
  private layOut(): number {
    const { weights, faces, tops, depths } = this;
    const { cards, sizes, variant, rotations } = this.board;
    const turn = rotations > 0 && rotations === this.rotations ? 1 : 0;
    depths.fill(DEEPEST);
    let cost = 0;
    let count = 0;
    let piles = 0;
    for (const pile of variant.tableauPiles) {
      const size = sizes[pile];
      if (size < 2) cost += size === 0 ? weights.gap : weights.single;
      if (size === 0) continue;
      const start = pile << PILE_BITS;
      faces[count++] = 0;
      for (let index = 0, lower = 0; index < size; index++) {
        const face = faceOf(cards[start + index]);
        if (size - index - 1 < depths[face]) depths[face] = size - index - 1;
        if (index > 0 && !builds(variant.build, lower, face)) cost += weights.broken;
        if (index >= turn) faces[count++] = face;
        lower = face;
      }
      if (turn) {
        const face = (faces[count++] = faceOf(cards[start]));
        if (depths[face] > 1) depths[face] = 1;
      }
      tops[piles++] = count - 1;
    }
    this.piles = piles;
    return cost;
  }

  private costOfNeeds(): number {
    const { depths, up, down, weights } = this;
    let cost = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let ahead = 1, weight = weights.buried; ahead <= CARDS_AHEAD; ahead++, weight *= weights.later) {
        if (up[suit] + ahead <= KING) cost += weight * depths[(suit << 4) + up[suit] + ahead];
        if (down[suit] - ahead >= ACE) cost += weight * depths[(suit << 4) + down[suit] - ahead];
      }
    }
    return cost;
  }

  /** A rank that only one foundation still needs has its place in the order fixed, and so can be out of order. */
  private costOfKnots(): number {
    const { faces, beneath, up, down, weights } = this;
    const { wrap } = this.board.variant.rules.tableau.build;
    let cost = 0;
    for (let at = 0, end = this.piles > 0 ? this.tops[this.piles - 1] : -1; at <= end; at++) {
      const face = faces[at];
      if (face === 0) {
        beneath[0] = beneath[1] = beneath[2] = beneath[3] = 0;
        continue;
      }
      const suit = suitOf(face);
      const rank = rankOf(face);
      const under = beneath[suit];
      beneath[suit] = under | (1 << rank);
      if (under === 0) continue;
      const rises = rank > up[suit];
      const falls = rank < down[suit];
      if (rises && falls) continue;
      const before = rises ? (1 << rank) - (2 << up[suit]) : (1 << down[suit]) - (2 << rank);
      const lastCopies = rises ? -(1 << down[suit]) : (2 << up[suit]) - 1;
      if ((under & before) === 0) continue;
      // A King has no base but a Queen, nor an Ace but a Two, so one that lies over its base can seldom move off it.
      const onlyBase = wrap ? 0 : rank === KING ? 1 << QUEEN : rank === ACE ? 2 << ACE : 0;
      if (under & onlyBase & lastCopies) cost += weights.trap;
      else cost += under & ((before & lastCopies) | onlyBase) ? weights.knot : weights.knot / 3;
    }
    return cost;
  }

  /**
   * A relaxation: takes the piles apart in rounds, as if a card once exposed could be built on for ever. Cards that even this leaves
   * are deadlocked, and the longer the others wait, the likelier the real game is to jam.
   */
  private costOfRelaxation(): number {
    const { faces, tops, exposed, free, up, down, weights } = this;
    const { wrap } = this.board.variant.rules.tableau.build;
    let { piles } = this;
    let left = this.board.variant.cards.length - this.board.home;
    let waits = 0;
    let openings = 0;
    exposed[0] = exposed[1] = exposed[2] = exposed[3] = 0;
    for (let index = 0; index < piles; index++) exposed[suitOf(faces[tops[index]])] |= 1 << rankOf(faces[tops[index]]);
    for (let before = -1; left !== before && left > 0;) {
      for (let suit = 0; suit < SUITS.length; suit++) {
        const set = exposed[suit];
        let near = (set << 1) | (set >> 1);
        if (wrap) near |= ((set >> KING) << ACE) | ((set & (1 << ACE)) << QUEEN);
        else near &= this.freeEnds(suit);
        if (before < 0) for (let bits = near & RANKS; bits !== 0; bits &= bits - 1) openings++;
        free[suit] = near | (2 << up[suit]) | (1 << (down[suit] - 1));
      }
      before = left;
      let kept = 0;
      for (let index = 0; index < piles; index++) {
        let at = tops[index];
        if (free[suitOf(faces[at])] & (1 << rankOf(faces[at]))) {
          left--;
          if (faces[--at] === 0) continue;
          exposed[suitOf(faces[at])] |= 1 << rankOf(faces[at]);
        }
        tops[kept++] = at;
      }
      piles = kept;
      if (left !== before) waits += left;
    }
    return weights.stuck * left + weights.stuckPile * piles + weights.wait * waits - weights.opening * openings;
  }

  /** An Ace on the last Two, or a King on the last Queen, is there for good: either must wait for its foundation. */
  private freeEnds(suit: number): number {
    const up = this.up[suit];
    const down = this.down[suit];
    const hidden = ~this.exposed[suit];
    let free = RANKS;
    if (up > ACE && down > ACE + 1 && hidden & ((1 << down) - (2 << ACE))) free &= ~(1 << ACE);
    if (down < KING && up < QUEEN && hidden & ((1 << KING) - (2 << up))) free &= ~(1 << KING);
    return free;
  }
}
