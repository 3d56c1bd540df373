import { PILE_BITS, type Board } from './board.ts';
import { FACE_DOWN, isRed } from './card.ts';
import { foundationAt, pilesOf } from '../rules/variant.ts';

/** What the hash knows of a card, indexed by its face and whether it lies face down. */
type CardKeys = Uint8Array;

const KEY_MASK = FACE_DOWN * 2 - 1;
const EXACT: CardKeys = Uint8Array.from({ length: KEY_MASK + 1 }, (_, card) => card);
/** Forgets which of a colour's two suits a card belongs to. */
const BY_COLOUR: CardKeys = EXACT.map((card) => (card & ~48) | (isRed(card) ? 16 : 0));

function mixLow(hash: number, key: number): number {
  const product = Math.imul(hash ^ (hash >>> 15) ^ (key + 1), 0x85ebca6b);
  return Math.imul(product ^ (product >>> 13), 0xc2b2ae35);
}

function mixHigh(hash: number, key: number): number {
  const product = Math.imul((hash ^ (hash >>> 16)) + key + 1, 0x7feb352d);
  return Math.imul(product ^ (product >>> 15), 0x846ca68b);
}

/**
 * A 64-bit hash of a board, alike for positions that play alike. Twins are one card. Each pile is hashed by its cards
 * and the piles are added up, so tableau piles may change places, and so may cells and foundations; but where the stock deals to
 * the tableau their order counts while it lasts. A foundation built by colour is hashed by colour, which is all that
 * the next card asks of it.
 *
 * Every prefix of a pile keeps its hash, so an update costs only what changed. A board has one hasher at most.
 */
export class Hasher {
  low = 0;
  high = 0;
  private readonly board: Board;
  private readonly keys: readonly CardKeys[];
  /** At `(pile << PILE_BITS) + count`, the hash of a pile's first `count` cards. */
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;

  /** With piles `in place`, none may change places with another, so that equal hashes allow the very same moves. */
  constructor(board: Board, piles: 'in any order' | 'in place' = 'in any order') {
    const { variant } = board;
    this.board = board;
    this.lows = new Int32Array(board.cards.length);
    this.highs = new Int32Array(board.cards.length);
    this.keys = variant.piles.map(({ kind }, pile) => {
      const foundation = kind === 'foundation';
      const salt = piles === 'in place' ? pile : pilesOf(variant, kind)[0];
      this.lows[pile << PILE_BITS] = mixLow(0x243f6a88, salt);
      this.highs[pile << PILE_BITS] = mixHigh(0x13198a2e, salt);
      return foundation && foundationAt(variant, pile).group.build.suit === 'alternate' ? BY_COLOUR : EXACT;
    });
    board.unchanged.fill(0);
  }

  /** Brings `low` and `high` up to date. */
  update(): void {
    const { board, lows, highs } = this;
    const { variant, sizes, unchanged } = board;
    const ordered = variant.rules.stock?.to === 'tableau' && sizes[variant.stock] > 0;
    let low = Math.imul(board.rotations, 0x9e3779b1);
    let high = Math.imul(board.rotations, 0x27d4eb2f);
    for (let pile = 0; pile < sizes.length; pile++) {
      if (unchanged[pile] !== sizes[pile]) this.extend(pile);
      const end = (pile << PILE_BITS) + sizes[pile];
      const placed = ordered && variant.piles[pile].kind === 'tableau';
      low = (low + (placed ? mixLow(lows[end], KEY_MASK + pile) : lows[end])) | 0;
      high = (high + (placed ? mixHigh(highs[end], KEY_MASK + pile) : highs[end])) | 0;
    }
    this.low = low;
    this.high = high;
  }

  /** 53 bits of the up-to-date hash as one number, for a Set or a Map. */
  key(): number {
    this.update();
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }

  private extend(pile: number): void {
    const { board, lows, highs } = this;
    const keys = this.keys[pile];
    const start = pile << PILE_BITS;
    for (let at = start + board.unchanged[pile]; at < start + board.sizes[pile]; at++) {
      const key = keys[board.cards[at] & KEY_MASK];
      lows[at + 1] = mixLow(lows[at], key);
      highs[at + 1] = mixHigh(highs[at], key);
    }
    board.unchanged[pile] = board.sizes[pile];
  }
}
