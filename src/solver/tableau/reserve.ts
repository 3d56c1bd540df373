import type { Board } from '../../core/model/board.ts';
import { FACES, faceOf, rankOf, type Face } from '../../core/model/card.ts';
import { NO_PILE, type Variant } from '../../core/rules/variant.ts';
import type { Lanes } from './lanes.ts';

// What is known of a card, as bits.
/** In the stock or waste, or uncovered at some time: it may be played whenever it is wanted. */
const FREE = 1;
/** It can lie exposed on the tableau. */
const BASE = 2;
const FITS = 4;
const GOES_HOME = 8;

/** In place of the card that a card lies on. */
const NOTHING = 0;
const TABLE = FACES;
const PASSED_BITS = 14;

export function canJam({ rules, reserve }: Variant): boolean {
  const { refill } = rules.tableau;
  return (
    reserve !== NO_PILE &&
    rules.cells === 0 &&
    rules.tableau.take !== 'face-up' &&
    rules.pack.copies === 1 &&
    rules.foundationMoves === 'none' &&
    rules.foundations.every(({ build }) => build.suit === 'same' && build.steps.length === 1) &&
    rules.stock?.to === 'waste' &&
    refill?.from[0] === 'reserve' &&
    refill.count === 1
  );
}

/**
 * Plays a kinder game, in which the whole stock is to hand and a card once exposed stays ready both to go home and to be
 * built on. Whatever can be done in the real game can be done there, and the order does not matter. A card that cannot
 * leave the reserve there except for a gap must take one in the real game too, and keep it as long. So if the reserve
 * jams there, the game is lost.
 */
export class Reserve {
  private readonly lanes: Lanes;
  private readonly marks = new Uint8Array(FACES);
  /** By face, what its leaving would uncover: a card, or `TABLE` for a gap. */
  private readonly beneath = new Uint8Array(FACES);
  /** By lane, how many cards can go home. */
  private readonly reach: Uint8Array;
  /** Keys of layouts that did not jam. A false match only loses a chance to prune. */
  private readonly passed = new Int32Array(1 << PASSED_BITS);
  private gaps = 0;

  constructor(lanes: Lanes) {
    this.lanes = lanes;
    this.reach = new Uint8Array(lanes.all.length);
  }

  isJammed(board: Board): boolean {
    const { sizes, variant } = board;
    if (sizes[variant.reserve] === 0) return false;
    let key = sizes[variant.reserve];
    for (let pile = variant.firstFoundation; pile < sizes.length; pile++) {
      const size = sizes[pile];
      key = Math.imul(key + (size && size + (board.cardAt(pile, 0) << 8) + (board.exposed(pile) << 16)), 0x2c1b3c6d);
      key ^= key >>> 15;
    }
    const slot = key >>> (32 - PASSED_BITS);
    if (this.passed[slot] === key) return false;
    if (this.jams(board)) return true;
    this.passed[slot] = key;
    return false;
  }

  private jams(board: Board): boolean {
    const { marks } = this;
    const { reserve } = board.variant;
    this.survey(board);
    for (let index = board.sizes[reserve] - 1; index >= 0; index--) {
      const face = faceOf(board.cardAt(reserve, index));
      marks[face] |= FREE;
      this.sendHome(board, this.lanes.laneOf[face]);
      if (marks[face] & FITS) this.lay(board, face);
      else if (this.gaps > 0) {
        if (!(marks[face] & GOES_HOME)) {
          this.gaps--;
          this.beneath[face] = TABLE;
        }
        this.lay(board, face);
      } else if (!(marks[face] & GOES_HOME)) return true;
    }
    return false;
  }

  private survey(board: Board): void {
    const { marks, beneath, reach } = this;
    const { sizes, variant } = board;
    const { all } = this.lanes;
    this.gaps = 0;
    marks.fill(0);
    beneath.fill(NOTHING);
    for (const pile of [variant.stock, variant.waste]) {
      for (let index = 0; index < sizes[pile]; index++) marks[faceOf(board.cardAt(pile, index))] = FREE;
    }
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
      for (let index = 0, lower = TABLE; index < sizes[pile]; index++) {
        const face = faceOf(board.cardAt(pile, index));
        beneath[face] = lower;
        lower = face;
      }
    }
    for (let lane = 0; lane < all.length; lane++) reach[lane] = sizes[all[lane].piles[0]];
    for (let lane = 0; lane < all.length; lane++) this.sendHome(board, lane);
    for (let pile = variant.firstTableau; pile < sizes.length; pile++) this.uncover(board, faceOf(board.exposed(pile)));
  }

  private uncover(board: Board, face: Face): void {
    this.marks[face] |= FREE;
    this.sendHome(board, this.lanes.laneOf[face]);
    this.lay(board, face);
  }

  private release(board: Board, face: Face, way: number): void {
    const lower = this.beneath[face];
    this.beneath[face] = NOTHING;
    this.marks[face] |= way;
    if (lower === TABLE) this.gaps++;
    else if (lower !== NOTHING) this.uncover(board, lower);
  }

  private sendHome(board: Board, lane: number): void {
    const { marks, reach } = this;
    const { faces } = this.lanes.all[lane];
    while (reach[lane] < faces.length && marks[faces[reach[lane]]] & FREE) {
      this.release(board, faces[reach[lane]++], GOES_HOME);
    }
  }

  private lay(board: Board, face: Face): void {
    const { marks } = this;
    const { build, rules } = board.variant;
    if (marks[face] & BASE) return;
    marks[face] |= BASE;
    if (rules.tableau.closedOnBase && rankOf(face) === board.dealtBase) return;
    const followers = build.followers[face];
    for (let index = 0; index < followers.length; index++) {
      this.release(board, followers[index], FITS);
      if (marks[followers[index]] & FREE) this.lay(board, followers[index]);
    }
  }
}
