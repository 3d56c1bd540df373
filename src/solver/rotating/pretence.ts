import type { Board } from '../../core/model/board.ts';
import { ACE, KING, SUITS, faceOf, rankOf, suitOf } from '../../core/model/card.ts';
import { Ends } from './ends.ts';

const NONE = 0;

// Sets of ranks are bit masks, one for each suit.
const ACE_BIT = 1 << ACE;
const KING_BIT = 1 << KING;

function ranks(lowest: number, highest: number): number {
  return highest < lowest ? 0 : (2 << highest) - (1 << lowest);
}

/**
 * Finds cards that can never move, by playing a kinder game: a card once exposed stays available as a base for ever,
 * wherever it goes, and a card that a rotation could bring up is available from the start. Every real move is a move
 * of that game too, and no move of it does harm. So if it leaves a card behind, the real game is lost.
 *
 * A move to a foundation needs no rule of its own: unless the card is next there now, the card that it lands on was
 * exposed earlier, and is its neighbour.
 *
 * One thing is kept from the real game. An Ace put on the last Two of its suit is there for good, since it needs that
 * Two to go home first and has no other base; likewise a King on the last Queen. Such a card leaves only when every
 * rank before it on its foundation has been exposed. That is not assumed where there could be a way out: with `wrap`,
 * with `transfer` before the foundations cross, or if a rotation could lift the Two from under the Ace.
 */
export class Pretence {
  /** How many piles the last play left cards in. */
  stuckPiles = 0;
  private readonly board: Board;
  private readonly wraps: boolean;
  private readonly transfers: boolean;
  private readonly ends: Ends;
  private readonly exposed = new Int32Array(SUITS.length);
  private readonly next = new Int32Array(SUITS.length);
  private readonly liftable = new Int32Array(SUITS.length);
  /** The ranks that must have been exposed before the Ace, or the King, may leave. */
  private readonly beforeAce = new Int32Array(SUITS.length);
  private readonly beforeKing = new Int32Array(SUITS.length);
  private readonly free = new Int32Array(SUITS.length);
  private readonly faces = new Uint8Array(256);
  private readonly beneath = new Uint8Array(256);
  private readonly open = new Uint8Array(256);
  private readonly highest = new Uint8Array(SUITS.length);
  private readonly laneMask: number;

  /** With the suits `apart` it is kinder still: a card covers only its own suit, so each deadlock shows by itself. */
  constructor(board: Board, suits: 'together' | 'apart') {
    const { rules } = board.variant;
    this.board = board;
    this.wraps = rules.tableau.build.wrap;
    this.transfers = rules.foundationMoves === 'transfer';
    this.ends = new Ends(board);
    this.laneMask = suits === 'apart' ? SUITS.length - 1 : 0;
  }

  /** How many cards it leaves behind. */
  play(): number {
    const { free, faces, beneath, open } = this;
    let left = this.layOut();
    this.exposeByRotation();
    for (let suit = 0; suit < SUITS.length; suit++) this.readFoundations(suit);
    for (let before = -1; left !== before;) {
      const count = this.stuckPiles;
      before = left;
      this.stuckPiles = 0;
      for (let index = 0; index < count; index++) {
        let at = open[index];
        while (at !== NONE && free[suitOf(faces[at])] & (1 << rankOf(faces[at]))) {
          left--;
          at = beneath[at];
          if (at !== NONE) this.expose(suitOf(faces[at]), 1 << rankOf(faces[at]));
        }
        if (at !== NONE) open[this.stuckPiles++] = at;
      }
    }
    return left;
  }

  /** The suits of the cards that the last play could not move, as a bit mask. */
  get stuckSuits(): number {
    let suits = 0;
    for (let index = 0; index < this.stuckPiles; index++) suits |= 1 << suitOf(this.faces[this.open[index]]);
    return suits;
  }

  /** Numbers the cards from 1, links each to the one that it covers, and returns how many there are. */
  private layOut(): number {
    const { board, faces, beneath, open, exposed, laneMask, highest } = this;
    let count = 0;
    this.stuckPiles = 0;
    for (let suit = 0; suit < SUITS.length; suit++) exposed[suit] = 0;
    for (let pile = board.variant.firstTableau; pile < board.sizes.length; pile++) {
      const size = board.sizes[pile];
      if (size === 0) continue;
      for (let index = 0; index < size; index++) {
        const face = (faces[++count] = faceOf(board.cardAt(pile, index)));
        const lane = suitOf(face) & laneMask;
        beneath[count] = highest[lane];
        highest[lane] = count;
      }
      for (let lane = 0; lane <= laneMask; lane++) {
        const at = highest[lane];
        if (at === NONE) continue;
        open[this.stuckPiles++] = at;
        exposed[suitOf(faces[at])] |= 1 << rankOf(faces[at]);
        highest[lane] = NONE;
      }
    }
    return count;
  }

  /**
   * A card comes up only if it lies nearer the bottom than there are rotations left. A card put on such a card may do
   * so too, but is one place higher.
   */
  private exposeByRotation(): void {
    const { board, liftable } = this;
    for (let suit = 0; suit < SUITS.length; suit++) liftable[suit] = 0;
    for (let index = 0; index < board.rotations; index++) {
      for (let suit = 0; suit < SUITS.length; suit++) liftable[suit] |= this.neighbours(liftable[suit]);
      for (let pile = board.variant.firstTableau; pile < board.sizes.length; pile++) {
        if (index >= board.sizes[pile]) continue;
        const card = board.cardAt(pile, index);
        liftable[suitOf(card)] |= 1 << rankOf(card);
        this.exposed[suitOf(card)] |= 1 << rankOf(card);
      }
    }
  }

  private readFoundations(suit: number): void {
    const up = this.ends.up(suit);
    const down = this.ends.down(suit);
    // Until they cross, transfers can bring any card of either foundation to the top of one.
    const slides = this.transfers && up < down;
    const isStrict = !this.wraps && !slides;
    const lifted = this.liftable[suit];
    this.next[suit] = slides ? ranks(ACE, up + 1) | ranks(down - 1, KING) : (2 << up) | (1 << (down - 1));
    this.beforeAce[suit] = isStrict && up > ACE && !(lifted & (ACE_BIT << 1)) ? ranks(ACE + 1, down - 1) : 0;
    this.beforeKing[suit] = isStrict && down < KING && !(lifted & (KING_BIT >> 1)) ? ranks(up + 1, KING - 1) : 0;
    this.expose(suit, 0);
  }

  private expose(suit: number, rank: number): void {
    const exposed = (this.exposed[suit] |= rank);
    let free = this.neighbours(exposed) | this.next[suit];
    if (this.beforeAce[suit] & ~exposed) free &= ~ACE_BIT;
    if (this.beforeKing[suit] & ~exposed) free &= ~KING_BIT;
    this.free[suit] = free;
  }

  private neighbours(set: number): number {
    const wrapped = this.wraps ? (set & ACE_BIT ? KING_BIT : 0) | (set & KING_BIT ? ACE_BIT : 0) : 0;
    return ((set << 1) | (set >> 1) | wrapped) & ranks(ACE, KING);
  }
}
