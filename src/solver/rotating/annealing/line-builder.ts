import { ACE, KING, faceOf, rankOf, suitOf } from '../../../core/model/card.ts';
import type { Variant } from '../../../core/rules/variant.ts';
import type { Random } from '../../search/random.ts';
import { WORDS, pickFrom, sizeOf, type CardSet } from './card-set.ts';
import type { ChainedTable } from './chained-table.ts';
import { ACROSS, DOWN, ROTATION, TWIN, UP, type Code, type Placement } from './placement.ts';

/** Digging stops at this length of line, which leaves room for what is under way and for a whole line replayed. */
export const LONGEST_LINE = 400;
export const LINE_ROOM = LONGEST_LINE * 3;

const EVERY_CARD: CardSet = new Int32Array(WORDS).fill(-1);

/** Plays and records a line for annealing: by repeating the moves of an old line, or by digging at random. */
export class LineBuilder {
  readonly line = new Int32Array(LINE_ROOM);
  length = 0;
  /** The cards that `dig` and `moveAny` may move. */
  readonly allowed: CardSet = new Int32Array(WORDS);
  private readonly table: ChainedTable;
  private readonly random: Random;
  private readonly wraps: boolean;
  /** At `face * 2`, the one or two faces that it may be built on, by the kernel's tables. */
  private readonly bases = new Uint8Array(TWIN * 2);
  private readonly found: CardSet = new Int32Array(WORDS);
  private readonly places = new Uint8Array(6);

  constructor(table: ChainedTable, { build, rules }: Variant, random: Random) {
    this.table = table;
    this.random = random;
    this.wraps = rules.tableau.build.wrap;
    // Building goes both ways, so a face's followers are its bases.
    build.followers.forEach((faces, face) => this.bases.set(faces, face * 2));
  }

  /** Makes a move that is known to be legal. */
  make(placement: Placement): void {
    const place = placement >> 8;
    this.line[this.length++] = placement;
    if (placement === ROTATION) this.table.rotate();
    else if (place > DOWN) this.table.cross(suitOf(placement), place);
    else this.table.move(placement & 255, place);
  }

  /** Moves the same card to the same face, or else home. If `loosely`, its twin will do, and so will any base. */
  repeat(placement: Placement, loosely: boolean): boolean {
    const { table } = this;
    const place = placement >> 8;
    let card = placement & 255;
    if (place > DOWN) return this.cross(suitOf(card), place);
    if (loosely && !table.isExposed(card)) card ^= TWIN;
    if (!table.isExposed(card)) return false;
    if (place < UP) {
      if (this.buildOn(card, place)) return true;
      const at = faceOf(card) * 2;
      if (loosely && this.buildOn(card, this.bases[at] + this.bases[at + 1] - faceOf(place))) return true;
    }
    const homes = table.homesFor(card);
    if (homes !== 0) this.move(card, homes === 2 || (homes === 3 && place === DOWN) ? DOWN : UP);
    return homes !== 0;
  }

  /** Sends a card home or else moves a run, and returns whether it could. What that opens up is then allowed too. */
  dig(): boolean {
    const { table, found, allowed, random } = this;
    if (this.length >= LONGEST_LINE) return false;
    if (table.findMovable(found, allowed, -1, 0)) {
      const card = pickFrom(found, sizeOf(found), random);
      this.moveOn(card, this.pickPlace(card, table.homesFor(card), false), false);
      return true;
    }
    for (let size = table.findMovable(found, allowed, 0, -1) ? sizeOf(found) : 0; size > 0; size--) {
      const card = pickFrom(found, size, random);
      found[card >> 5] ^= 1 << card;
      if (!this.isWorthMoving(card)) continue;
      this.moveOn(card, this.pickPlace(card, 0, true), true);
      return true;
    }
    return false;
  }

  /** Makes any move but the one given, and returns whether it could. Only what that opens up is then allowed. */
  moveAny(except: Placement, withRun: boolean): boolean {
    const { table, found, allowed } = this;
    if (!table.findMovable(found, allowed, -1, -1)) return false;
    const card = pickFrom(found, sizeOf(found), this.random);
    const place = this.pickPlace(card, table.homesFor(card), true);
    if ((card | (place << 8)) === except) return false;
    allowed[0] = allowed[1] = allowed[2] = allowed[3] = 0;
    this.moveOn(card, place, withRun);
    return true;
  }

  /** Moves a card from one of a suit's foundations to the other, if it fits. */
  cross(suit: number, place: number): boolean {
    if (!this.table.canCross(suit, place)) return false;
    this.make(((suit << 4) + this.table.up(suit) + (place === UP + ACROSS ? 1 : 0)) | (place << 8));
    return true;
  }

  /** Fills a set with the cards that could move now. */
  noteMovable(into: CardSet): void {
    this.table.findMovable(into, EVERY_CARD, -1, -1);
  }

  private move(card: Code, place: number): void {
    this.line[this.length++] = card | (place << 8);
    this.table.move(card, place);
  }

  private buildOn(card: Code, base: Code): boolean {
    const exposed = this.table.isExposed(base) ? base : base ^ TWIN;
    if (!this.table.isExposed(exposed)) return false;
    this.move(card, exposed);
    return true;
  }

  /** A run goes across card by card, which reverses it, and stops at any card that could go home. */
  private moveOn(first: Code, place: number, withRun: boolean): void {
    const { table, allowed } = this;
    let card = first;
    let under = table.beneath[card];
    this.move(card, place);
    while (withRun && place < UP && under !== 0 && !table.breakOf(under, card) && !table.homesFor(under)) {
      const next = table.beneath[under];
      this.move(under, card);
      card = under;
      under = next;
    }
    this.allowNeighbours(card);
    if (under === 0) return;
    this.allowNeighbours(under);
    allowed[under >> 5] |= 1 << under;
  }

  private allowNeighbours(card: Code): void {
    const half = (card >> 5) & 1;
    this.allowed[half] |= 5 << (card - 1);
    this.allowed[half + 2] |= 5 << (card - 1);
  }

  private pickPlace(card: Code, homes: number, orBase: boolean): number {
    const { table, places } = this;
    let count = 0;
    if (homes & 1) places[count++] = UP;
    if (homes & 2) places[count++] = DOWN;
    for (let at = faceOf(card) * 2, end = orBase ? at + 2 : at; at < end; at++) {
      const base = this.bases[at];
      if (table.isExposed(base)) places[count++] = base;
      if (table.isExposed(base | TWIN)) places[count++] = base | TWIN;
    }
    return places[count > 1 ? this.random.below(count) : 0];
  }

  /** Not an Ace onto the last Two or a King onto the last Queen, nor a whole pile that already lies in order. */
  private isWorthMoving(card: Code): boolean {
    const { table } = this;
    const { beneath } = table;
    const rank = rankOf(card);
    const suit = suitOf(card);
    const isFatal = rank === ACE ? table.up(suit) > ACE : rank === KING && table.down(suit) < KING;
    if (beneath[card] === 0 || (isFatal && !this.wraps)) return false;
    for (let above = card; beneath[above] !== 0; above = beneath[above]) {
      if (table.breakOf(above, beneath[above])) return true;
    }
    return rankOf(beneath[card]) > rank ? table.up(suit) >= rank : table.down(suit) <= rank;
  }
}
