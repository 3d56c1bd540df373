import { Board } from '../../../core/model/board.ts';
import { ACE, KING, SUITS, makeCard } from '../../../core/model/card.ts';
import { cardsHome, type Position } from '../../../core/model/position.ts';
import { LEGAL } from '../../../core/rules/refusal-codes.ts';
import { lowestOf } from '../../search/random.ts';
import { SuitFoundations } from '../ends.ts';
import type { CardSet } from './card-set.ts';
import { ACROSS, DOWN, TWIN, UP, codeOf, type Code } from './placement.ts';

// A position is a run of words. The first 32 hold a byte for each card: the one that it lies on, or 0.
/** A `CardSet`. */
const EXPOSED = 32;
/** Two words each, laid out like half a `CardSet`: the faces that the ascending and descending foundations take next. */
const RISING = 36;
const FALLING = 38;
const CARDS_OUT = 40;
const BREAKS = 41;
const ROTATIONS = 42;
const SIZE = 43;

const ACES = (1 << ACE) * 0x10001;

/**
 * A position in which a move costs a few operations on bits, and which is copied at a stroke. Piles have no places here:
 * each is a chain from its exposed card down. Nothing is checked. It assumes `hasCrescentRules`.
 */
export class ChainedTable {
  /** By card, the one that it lies on, or 0. */
  readonly beneath: Uint8Array;
  /** The position now, and then those that are saved. */
  private readonly words: Int32Array;
  private readonly refusals: Uint8Array;
  private readonly wrapping: number;
  private readonly tops = new Int32Array(4);

  /** It has room to save that many positions. */
  constructor(position: Position, room: number) {
    const { variant, piles } = position;
    const words = (this.words = new Int32Array(SIZE * (room + 1)));
    this.beneath = new Uint8Array(words.buffer, 0, TWIN * 2);
    this.refusals = variant.build.refusals;
    this.wrapping = variant.rules.tableau.build.wrap ? ACES : 0;
    for (const pile of variant.tableauPiles) {
      let top = 0;
      for (const card of piles[pile].map(codeOf)) {
        this.beneath[card] = top;
        words[BREAKS] += this.breakOf(card, top);
        top = card;
      }
      if (top !== 0) words[EXPOSED + (top >> 5)] |= 1 << top;
    }
    const foundations = new SuitFoundations(variant);
    const board = new Board(position);
    for (const suit of SUITS) {
      words[RISING + (suit >> 1)] |= 1 << makeCard(foundations.up(board, suit) + 1, suit);
      words[FALLING + (suit >> 1)] |= 1 << makeCard(foundations.down(board, suit) - 1, suit);
    }
    words[CARDS_OUT] = variant.cards.length - cardsHome(position);
    words[ROTATIONS] = position.rotations;
  }

  get cardsOut(): number {
    return this.words[CARDS_OUT];
  }

  /** How many cards lie on one that they could not be built on. */
  get breaks(): number {
    return this.words[BREAKS];
  }

  get rotations(): number {
    return this.words[ROTATIONS];
  }

  save(slot: number): void {
    const { words } = this;
    for (let at = 0, start = (slot + 1) * SIZE; at < SIZE; at++) words[start + at] = words[at];
  }

  load(slot: number): void {
    const { words } = this;
    for (let at = 0, start = (slot + 1) * SIZE; at < SIZE; at++) words[at] = words[start + at];
  }

  /** 1 if the card could not be built on that one, and 0 if it could or there is none. */
  breakOf(card: Code, base: Code): number {
    return Number(base !== 0) & Number(this.refusals[((base & 63) << 6) | (card & 63)] !== LEGAL);
  }

  /** One word of the set of exposed cards. */
  exposed(word: number): number {
    return this.words[EXPOSED + word];
  }

  isExposed(card: Code): boolean {
    return ((this.words[EXPOSED + (card >> 5)] >>> card) & 1) !== 0;
  }

  /** 1 if the ascending foundation takes the card, plus 2 if the descending one does. */
  homesFor(card: Code): number {
    const half = (card >> 5) & 1;
    return ((this.words[RISING + half] >>> card) & 1) | (((this.words[FALLING + half] >>> card) & 1) << 1);
  }

  /** The rank on the suit's ascending foundation. */
  up(suit: number): number {
    return lowestOf(this.words[RISING + (suit >> 1)] >>> (suit << 4)) - 1;
  }

  down(suit: number): number {
    return lowestOf(this.words[FALLING + (suit >> 1)] >>> (suit << 4)) + 1;
  }

  /** Fills `found` with those of the cards `among` that can go home, if `home` is -1, or onto a pile, if `built` is. */
  findMovable(found: CardSet, among: CardSet, home: 0 | -1, built: 0 | -1): boolean {
    const { words, wrapping } = this;
    let any = 0;
    for (let half = 0; half < 2; half++) {
      const first = words[EXPOSED + half];
      const second = words[EXPOSED + half + 2];
      const faces = first | second;
      const wrapped = ((faces & wrapping) << (KING - ACE)) | ((faces >>> (KING - ACE)) & wrapping);
      const taken =
        (((faces << 1) | (faces >>> 1) | wrapped) & built) | ((words[RISING + half] | words[FALLING + half]) & home);
      any |= found[half] = first & taken & among[half];
      any |= found[half + 2] = second & taken & among[half + 2];
    }
    return any !== 0;
  }

  /** Moves an exposed card onto a base, or to `UP` or `DOWN`. */
  move(card: Code, place: number): void {
    const { words, beneath } = this;
    const under = beneath[card];
    words[BREAKS] -= this.breakOf(card, under);
    if (under !== 0) words[EXPOSED + (under >> 5)] |= 1 << under;
    if (place < UP) {
      words[EXPOSED + (place >> 5)] ^= 1 << place;
      beneath[card] = place;
      return;
    }
    words[EXPOSED + (card >> 5)] ^= 1 << card;
    words[CARDS_OUT]--;
    this.shift(card, place === UP ? RISING : FALLING, card, place === UP ? card + 1 : card - 1);
  }

  /** Whether `transfer` lets a card of the suit cross, to `UP` or `DOWN` with `ACROSS`. */
  canCross(suit: number, place: number): boolean {
    const up = this.up(suit);
    return this.down(suit) === up + 1 && (place === DOWN + ACROSS ? up > ACE : up + 1 < KING);
  }

  cross(suit: number, place: number): void {
    const face = (suit << 4) + this.up(suit);
    const step = place === UP + ACROSS ? 1 : -1;
    this.shift(face, RISING, face + 1, face + 1 + step);
    this.shift(face, FALLING, face, face + step);
  }

  rotate(): void {
    const { words, beneath, tops } = this;
    words[ROTATIONS]--;
    for (let word = 0; word < tops.length; word++) {
      tops[word] = words[EXPOSED + word];
      words[EXPOSED + word] = 0;
    }
    for (let word = 0; word < tops.length; word++) {
      for (let bits = tops[word]; bits !== 0; bits &= bits - 1) {
        const top = (word << 5) | lowestOf(bits);
        let bottom = top;
        let above = 0;
        for (let under = beneath[top]; under !== 0; under = beneath[under]) {
          above = bottom;
          bottom = under;
        }
        words[EXPOSED + (bottom >> 5)] |= 1 << bottom;
        if (above === 0) continue;
        words[BREAKS] += this.breakOf(bottom, top) - this.breakOf(above, bottom);
        beneath[above] = 0;
        beneath[bottom] = top;
      }
    }
  }

  /** Makes a foundation of that card's suit wait for one face in place of another. */
  private shift(card: Code, foundations: number, before: number, after: number): void {
    this.words[foundations + ((card >> 5) & 1)] ^= (1 << before) | (1 << after);
  }
}
