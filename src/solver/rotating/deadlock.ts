import { ACE, KING, SUITS, rankOf, suitOf, type Face } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { downOf, upOf, type Ends } from './ends.ts';

/** Ends a chain of cards. */
export const NO_CARD = 0;

// Sets of ranks are bit masks, one for each suit.
const ACE_BIT = 1 << ACE;
const KING_BIT = 1 << KING;

function ranks(lowest: number, highest: number): number {
  return highest < lowest ? 0 : (2 << highest) - (1 << lowest);
}

const EVERY_RANK = ranks(ACE, KING);

/** Piles as linked lists of numbered cards. */
export interface Chains {
  readonly faces: readonly Face[];
  readonly beneath: readonly number[];
}

/**
 * A relaxation that finds cards which can never move. In it a card once exposed stays available as a base for ever,
 * wherever it goes, and a card that a rotation could bring up is available from the start. Every real move is a move
 * of the relaxed game too, and no relaxed move does harm. So if it leaves a card behind, the real game is lost.
 *
 * A move to a foundation needs no rule of its own: unless the card is next there now, the card that it lands on was
 * exposed earlier, and is its neighbour. With `transfer`, a suit's foundations can slide to take any card once they
 * meet, which needs every rank between them to have been exposed.
 *
 * One thing is kept from the real game. An Ace put on the last Two of its suit is there for good, since it needs that
 * Two to go home first and has no other base; likewise a King on the last Queen. Such a card leaves only when every
 * rank before it on its foundation has been exposed. That is not assumed with `wrap`, or if a rotation could lift the
 * Two from under the Ace.
 *
 * It assumes `hasCrescentRules`.
 */
export class DeadlockRelaxation {
  /** The first `stuckCount` are the exposed cards of the piles; after `run`, of those that were not cleared. */
  readonly stuck = new Int32Array(128);
  stuckCount = 0;
  /** By suit, the ranks that have been exposed. */
  readonly exposed = new Int32Array(SUITS.length);
  /** By suit, the ranks that must have been exposed before the Ace, or the King, may leave. */
  readonly beforeAce = new Int32Array(SUITS.length);
  readonly beforeKing = new Int32Array(SUITS.length);
  private readonly wraps: boolean;
  private readonly transfers: boolean;
  private readonly liftable = new Int32Array(SUITS.length);
  private readonly next = new Int32Array(SUITS.length);
  private readonly beforeSliding = new Int32Array(SUITS.length);
  private readonly movable = new Int32Array(SUITS.length);

  constructor({ rules }: Variant) {
    this.wraps = rules.tableau.build.wrap;
    this.transfers = rules.foundationMoves === 'transfer';
  }

  clear(): void {
    this.stuckCount = 0;
    for (let suit = 0; suit < SUITS.length; suit++) this.exposed[suit] = this.liftable[suit] = 0;
  }

  addPile(card: number, face: Face): void {
    this.stuck[this.stuckCount++] = card;
    this.exposed[suitOf(face)] |= 1 << rankOf(face);
  }

  /** Call this for each rotation left, and after each call `addLifted` for the cards that the rotation brings up. */
  addRotation(): void {
    // A card put on one that the last rotation lifts is lifted by this one.
    const { liftable } = this;
    for (let suit = 0; suit < SUITS.length; suit++) liftable[suit] |= this.neighbours(liftable[suit]);
  }

  addLifted(face: Face): void {
    this.liftable[suitOf(face)] |= 1 << rankOf(face);
    this.exposed[suitOf(face)] |= 1 << rankOf(face);
  }

  /** Moves every card that can move, and returns how many did. */
  run({ faces, beneath }: Chains, ends: Ends): number {
    const { stuck, movable } = this;
    for (let suit = 0; suit < SUITS.length; suit++) this.readFoundations(suit, ends);
    let moved = 0;
    for (let before = -1; moved !== before;) {
      const count = this.stuckCount;
      before = moved;
      this.stuckCount = 0;
      for (let index = 0; index < count; index++) {
        let card = stuck[index];
        for (let face = faces[card]; movable[suitOf(face)] & (1 << rankOf(face));) {
          moved++;
          card = beneath[card];
          if (card === NO_CARD) break;
          face = faces[card];
          this.expose(suitOf(face), 1 << rankOf(face));
        }
        if (card !== NO_CARD) stuck[this.stuckCount++] = card;
      }
    }
    return moved;
  }

  private readFoundations(suit: number, ends: Ends): void {
    const up = upOf(ends, suit);
    const down = downOf(ends, suit);
    const lifted = this.liftable[suit];
    const isAceBound = !this.wraps && up > ACE && !(lifted & (ACE_BIT << 1));
    const isKingBound = !this.wraps && down < KING && !(lifted & (KING_BIT >> 1));
    this.next[suit] = (2 << up) | (1 << (down - 1));
    this.beforeAce[suit] = isAceBound ? ranks(ACE + 1, down - 1) : 0;
    this.beforeKing[suit] = isKingBound ? ranks(up + 1, KING - 1) : 0;
    this.beforeSliding[suit] = this.transfers && up < down ? ranks(up + 1, down - 1) : -1;
    this.expose(suit, 0);
  }

  private expose(suit: number, rank: number): void {
    const exposed = (this.exposed[suit] |= rank);
    let movable = this.neighbours(exposed) | this.next[suit];
    if (this.beforeAce[suit] & ~exposed) movable &= ~ACE_BIT;
    if (this.beforeKing[suit] & ~exposed) movable &= ~KING_BIT;
    this.movable[suit] = this.beforeSliding[suit] & ~exposed ? movable : EVERY_RANK;
  }

  private neighbours(set: number): number {
    const wrapped = this.wraps ? (set & ACE_BIT ? KING_BIT : 0) | (set & KING_BIT ? ACE_BIT : 0) : 0;
    return ((set << 1) | (set >> 1) | wrapped) & EVERY_RANK;
  }
}
