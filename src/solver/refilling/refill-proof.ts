import { Board } from '../../core/model/board.ts';
import { FACES, faceOf } from '../../core/model/card.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import type { Search, SearchStatus } from '../search/search.ts';
import type { Memory } from '../store/memory.ts';
import { Seen } from '../store/seen.ts';
import { NO_CARD, NumberedCards } from './numbered-cards.ts';

// A relaxed position is a run of bytes. The first three tables are by face, with like colours under one face where
// they go home alternately.
/** How many copies have left the table. */
const GONE = 0;
/** How many have left it or have been credited. */
const CREDITED = FACES;
/** How many could be home by now. */
const ALLOWED = FACES * 2;
const IN_STOCK = FACES * 3;
const TOPS = IN_STOCK + 1;

/** With more positions waiting than this it gives up: so many ways to refill mean that the game is wide open. */
const MOST_WAITING = 8192;

/**
 * Searches a relaxation of a wheel game for a way to use up the stock and the waste, which every win does. It finds no
 * wins, and is complete only if there is no such way.
 *
 * An exact search drowns in the choice of which cards to send home, since holding any one back may change a refill,
 * keep a base or spare its twin's place. Here that choice is put off. A card that could go home is credited, which lets
 * its successor go home too, but it stays where it is. It is taken away, as having gone home, only when a move needs it
 * out of the way, and only if fewer of its face have been taken away than could be home. So the search branches only on
 * building and on refills. A card that is moved or built on loses its credit, and the cards taken away must do without.
 *
 * Any real line can be followed here: its draws, builds and refills are made as they are, taking away first those cards
 * in their way that have really gone home. Those were credited no later than they went, and so the counts allow it.
 * There is no gap until the stock and the waste are used up. It assumes `hasWheelRules`.
 */
export class RefillProof implements Search {
  /** False once it has found a way, or given up. */
  complete = true;
  nodes = 0;
  private readonly cards: NumberedCards;
  /** By card, the face under which it is counted. */
  private readonly kinds: Uint8Array;
  /** By such a face, where colours alternate: the other colour's. */
  private readonly opposites = new Uint8Array(FACES);
  /** Where the tables by card start in a position: the card beneath it, and whether it has been credited. */
  private readonly beneath: number;
  private readonly credited: number;
  private readonly size: number;
  private readonly seen: Seen;
  /** The position being expanded, then those waiting, up to `end`. */
  private bytes: Uint8Array;
  private end: number;
  /** The cards that could be exposed, as pairs of a pile and a card. */
  private readonly inReach = new Uint8Array(512);
  private readonly exposing = new Uint8Array(FACES);

  constructor(position: Position, memory: Memory) {
    const cards = (this.cards = new NumberedCards(position));
    const kindOf = (face: number): number => cards.colours[face]?.own[0] ?? face;
    this.kinds = cards.faces.map(kindOf);
    this.beneath = TOPS + cards.tops.length;
    this.credited = this.beneath + cards.count + 1;
    this.size = this.credited + cards.count + 1;
    this.seen = new Seen(memory);
    const bytes = (this.bytes = new Uint8Array(this.size * 64));
    bytes[IN_STOCK] = cards.stock.length;
    bytes.set(cards.tops, TOPS);
    bytes.set(cards.beneath, this.beneath);
    for (const pile of position.variant.foundationPiles) {
      for (const card of position.piles[pile]) bytes[CREDITED + kindOf(faceOf(card))] = ++bytes[kindOf(faceOf(card))];
    }
    const homes = new FoundationIndex();
    homes.survey(new Board(position));
    for (let face = 0; face < FACES; face++) {
      bytes[ALLOWED + face] = bytes[GONE + face] + homes.places[face];
      this.opposites[face] = cards.colours[face]?.other[0] ?? 0;
    }
    this.end = this.size;
    this.fork(0);
  }

  advance(nodes: number): SearchStatus {
    for (const limit = this.nodes + nodes; this.complete && this.end > this.size;) {
      if (this.nodes >= limit) return 'paused';
      this.end -= this.size;
      this.bytes.copyWithin(0, this.end, this.end + this.size);
      this.expand();
    }
    return 'exhausted';
  }

  line(): Move[] {
    return [];
  }

  release(): void {
    this.seen.clear();
  }

  /** Draws to the end of the stock, and adds every position that a build or a refill on the way leads to. */
  private expand(): void {
    const { cards, beneath } = this;
    const waste = TOPS + cards.waste;
    for (let isFirst = true; ; isFirst = false) {
      const isOpen = this.bytes[IN_STOCK] === 0 || !cards.isClosedWhileStock;
      const cleared = this.credit();
      this.nodes++;
      if (this.bytes[IN_STOCK] === 0 && cleared & (1 << cards.waste)) this.complete = false;
      if (!this.complete || ((isFirst || isOpen) && !this.isNew())) return;
      for (let pile = 0; cleared >> pile !== 0 && pile < cards.waste; pile++) {
        if (cleared & (1 << pile)) this.empty(pile);
      }
      if (isOpen) this.build();
      const { bytes } = this;
      if (bytes[IN_STOCK] === 0) return;
      const card = cards.stock[--bytes[IN_STOCK]];
      bytes[beneath + card] = bytes[waste];
      bytes[waste] = card;
    }
  }

  /** Credits every card that could go home. Returns the piles, as a bit mask, in which that is true of all. */
  private credit(): number {
    const { bytes, kinds, beneath, credited, cards } = this;
    for (;;) {
      let cleared = 0;
      let isChanged = false;
      for (let pile = cards.waste; pile >= 0; pile--) {
        let card = bytes[TOPS + pile];
        for (; bytes[GONE + kinds[card]] < bytes[ALLOWED + kinds[card]]; card = bytes[beneath + card]) {
          if (bytes[credited + card]) continue;
          this.setCredit(0, card, 1);
          isChanged = true;
        }
        if (card === NO_CARD) cleared |= 1 << pile;
      }
      if (!isChanged) return cleared;
    }
  }

  /** Gives or withdraws a card's credit. Returns whether the cards that have been taken away could still be home. */
  private setCredit(at: number, card: number, credit: 0 | 1): boolean {
    const { bytes, opposites } = this;
    const { successors } = this.cards;
    const kind = this.kinds[card];
    const change = credit - bytes[at + this.credited + card];
    if (change === 0) return true;
    bytes[at + this.credited + card] = credit;
    bytes[at + CREDITED + kind] += change;
    const opposite = at + opposites[kind];
    if (opposite !== at) return (bytes[opposite + ALLOWED] += change) >= bytes[opposite + GONE];
    for (let face = kind; successors[face] !== 0; face = successors[face]) {
      const next = at + successors[face];
      bytes[next + ALLOWED] = Math.min(bytes[at + ALLOWED + face], bytes[at + CREDITED + face]);
      if (bytes[next + ALLOWED] < bytes[next + GONE]) return false;
    }
    return true;
  }

  /** A card that moves or is built on has not gone home, and in a pile nor have those beneath it. */
  private withdraw(at: number, pile: number): boolean {
    const { bytes, beneath } = this;
    for (let card = bytes[at + TOPS + pile]; card !== NO_CARD; card = bytes[at + beneath + card]) {
      if (!this.setCredit(at, card, 0)) return false;
    }
    return true;
  }

  private isNew(): boolean {
    const { bytes, beneath, credited } = this;
    const { faces, waste } = this.cards;
    let low = Math.imul(bytes[IN_STOCK], 0x9e3779b1);
    let high = 0;
    for (let pile = 0; pile <= waste; pile++) {
      let pileLow = pile === waste ? 0x243f6a88 : 0x13198a2e;
      let pileHigh = pileLow;
      for (let card = bytes[TOPS + pile]; card !== NO_CARD; card = bytes[beneath + card]) {
        const key = faces[card] | (bytes[credited + card] << 6);
        pileLow = Math.imul(pileLow ^ (pileLow >>> 15) ^ key, 0x85ebca6b);
        pileHigh = Math.imul((pileHigh ^ (pileHigh >>> 13)) + key, 0x7feb352d);
      }
      low = (low + Math.imul(pileLow ^ (pileLow >>> 13), 0xc2b2ae35)) | 0;
      high = (high + Math.imul(pileHigh ^ (pileHigh >>> 16), 0x846ca68b)) | 0;
    }
    return this.seen.add(low ^ (low >>> 16), high ^ (high >>> 16));
  }

  private empty(pile: number): void {
    const at = this.fork(0);
    if (this.uncover(at, pile, NO_CARD)) this.refill(at, pile, this.cards.refillSize);
    else this.discard(at);
  }

  private build(): void {
    const { inReach, kinds, beneath, exposing } = this;
    const { faces, bases, waste } = this.cards;
    let count = 0;
    for (let pile = 0, { bytes } = this; pile <= waste; pile++) {
      for (let card = bytes[TOPS + pile]; card !== NO_CARD; card = bytes[beneath + card]) {
        inReach[count++] = pile;
        inReach[count++] = card;
        if (pile < waste) exposing[faces[card]] = 1;
        if (bytes[GONE + kinds[card]] >= bytes[ALLOWED + kinds[card]]) break;
      }
    }
    for (let from = 0; from < count; from += 2) {
      const base = bases[faces[inReach[from + 1]]];
      for (let to = 0; exposing[base] && to < count && inReach[to] < waste; to += 2) {
        if (faces[inReach[to + 1]] !== base || inReach[to] === inReach[from]) continue;
        this.move(inReach[from], inReach[from + 1], inReach[to], inReach[to + 1]);
      }
    }
    for (let at = 1; at < count; at += 2) exposing[faces[inReach[at]]] = 0;
  }

  private move(from: number, card: number, to: number, base: number): void {
    const at = this.fork(0);
    const isFromPile = from < this.cards.waste;
    if (!this.uncover(at, from, card) || !this.uncover(at, to, base)) return this.discard(at);
    this.shift(at, from, to);
    if (!this.withdraw(at, to) || (isFromPile && !this.withdraw(at, from))) return this.discard(at);
    if (isFromPile && this.bytes[at + TOPS + from] === NO_CARD) this.refill(at, from, this.cards.refillSize);
  }

  /** Each credited card that the refill comes to in the waste may or may not have gone home. */
  private refill(at: number, pile: number, wanted: number): void {
    const { waste, stock } = this.cards;
    if (this.end > MOST_WAITING * this.size) this.complete = false;
    for (; wanted > 0 && this.complete; wanted--) {
      const { bytes } = this;
      const card = bytes[at + TOPS + waste];
      if (card === NO_CARD && bytes[at + IN_STOCK] === 0) return;
      if (card === NO_CARD) bytes[at + TOPS + waste] = stock[--bytes[at + IN_STOCK]];
      else if (bytes[at + this.credited + card]) {
        const other = this.fork(at);
        if (this.uncover(other, waste, bytes[at + this.beneath + card])) this.refill(other, pile, wanted);
        else this.discard(other);
      }
      this.shift(at, waste, pile);
      if (!this.withdraw(at, pile)) return this.discard(at);
    }
  }

  /** Takes away the cards above one. Returns whether the counts allow that. */
  private uncover(at: number, pile: number, card: number): boolean {
    const { bytes, kinds, beneath } = this;
    for (let top = bytes[at + TOPS + pile]; top !== card; top = bytes[at + beneath + top]) {
      if (++bytes[at + GONE + kinds[top]] > bytes[at + ALLOWED + kinds[top]]) return false;
    }
    bytes[at + TOPS + pile] = card;
    return true;
  }

  private shift(at: number, from: number, to: number): void {
    const { bytes, beneath } = this;
    const card = bytes[at + TOPS + from];
    bytes[at + TOPS + from] = bytes[at + beneath + card];
    bytes[at + beneath + card] = bytes[at + TOPS + to];
    bytes[at + TOPS + to] = card;
  }

  private discard(at: number): void {
    this.end -= this.size;
    this.bytes.copyWithin(at, this.end, this.end + this.size);
  }

  /** Adds a copy of a position to those waiting, and returns where it starts. */
  private fork(from: number): number {
    const at = this.end;
    this.nodes++;
    this.end += this.size;
    if (this.end > this.bytes.length) {
      const longer = new Uint8Array(this.bytes.length * 2);
      longer.set(this.bytes);
      this.bytes = longer;
    }
    this.bytes.copyWithin(at, from, from + this.size);
    return at;
  }
}
