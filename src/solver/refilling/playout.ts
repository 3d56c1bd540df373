import { Board } from '../../core/model/board.ts';
import { FACES, KING, faceOf, rankOf } from '../../core/model/card.ts';
import { DRAW, makeMove, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { lowestOf } from '../search/random.ts';
import { NO_CARD, NumberedCards } from './numbered-cards.ts';

/** An action is a card's number for sending it home, and that plus `BUILD` for building it. */
export const BUILD = 256;
const ACTIONS = BUILD * 2;
/** A clock that runs down: this plus the size of the stock while it lasts, and then the size of the waste. */
export const STOCK_CLOCK = 256;
/** Before every time on the clock, so that an action with this delay is taken at once. */
export const AT_ONCE = STOCK_CLOCK * 2;

const NOWHERE = -1;
const MOST_ACTIONS = 1024;

/**
 * Plays a game to its end by a fixed policy, on arrays of its own for speed: send home whatever fits, or else build, or
 * else draw. Each action can be delayed until a time on the clock, and those delays are what annealing varies.
 *
 * It assumes `hasWheelRules`.
 */
export class Playout {
  /** By action, the time on the clock before which it is not taken, unless nothing else can be done. */
  readonly delays = new Int16Array(ACTIONS);

  // What happened in the last run.
  /** Each action taken, with its time above its lowest ten bits. */
  readonly actions = new Int32Array(MOST_ACTIONS);
  actionCount = 0;
  /** The same for those that emptied a pile. */
  readonly refills = new Int32Array(MOST_ACTIONS);
  refillCount = 0;
  /** The size of the waste when the stock ran out, and how many ranks its cards were below a King in all. */
  lastWaste = 0;
  lastWasteLowness = 0;
  cardsLeft = 0;

  readonly position: Position;
  private readonly cards: NumberedCards;
  /** All that a run changes, in one array so that it is reset at a stroke. The three after it are views of it. */
  private readonly state: Uint8Array;
  private readonly beneath: Uint8Array;
  private readonly tops: Uint8Array;
  /** By face, how many foundations would take it. */
  private readonly places: Uint8Array;
  private readonly start: Uint8Array;
  // Sets of piles, as bit masks in which the waste comes last.
  /** By face, those that expose it. Face 0 has the empty ones. */
  private readonly exposing = new Int32Array(FACES);
  private readonly startExposing: Int32Array;
  private readonly tableau: number;
  /** Those whose exposed card could go home, and those whose card has a base. Either may hold some that no longer do. */
  private homeward = 0;
  private buildable = 0;
  private inStock = 0;
  private inWaste = 0;
  private destination = NOWHERE;

  constructor(position: Position) {
    const cards = (this.cards = new NumberedCards(position));
    const homes = new FoundationIndex();
    homes.survey(new Board(position));
    this.position = position;
    this.state = new Uint8Array(BUILD + FACES + cards.tops.length);
    this.beneath = this.state.subarray(0, BUILD);
    this.places = this.state.subarray(BUILD, BUILD + FACES);
    this.tops = this.state.subarray(BUILD + FACES);
    this.beneath.set(cards.beneath);
    this.places.set(homes.places);
    this.tops.set(cards.tops);
    this.start = this.state.slice();
    this.tableau = (1 << cards.waste) - 1;
    cards.tops.forEach((card, pile) => (this.exposing[cards.faces[card]] |= 1 << pile));
    this.startExposing = this.exposing.slice();
  }

  /** Plays from the start. Each move also goes to `onMove`, as two places in `tops`: `NOWHERE` is the stock or home. */
  run(onMove?: (from: number, to: number) => void): void {
    this.state.set(this.start);
    this.inStock = this.cards.stock.length;
    this.inWaste = this.cards.wasteSize;
    this.cardsLeft = this.cards.count;
    this.actionCount = this.refillCount = 0;
    this.exposing.set(this.startExposing);
    this.homeward = this.buildable = this.tableau * 2 + 1;
    this.noteWaste();
    for (let isStuck = false; this.cardsLeft > 0 && this.actionCount < MOST_ACTIONS;) {
      const time = isStuck ? 0 : this.inStock > 0 ? STOCK_CLOCK + this.inStock : this.inWaste;
      let from = this.findHomeward(time);
      if (from === NOWHERE && (this.inStock === 0 || !this.cards.isClosedWhileStock)) from = this.findBuild(time);
      if (from === NOWHERE && this.inStock === 0) {
        if (isStuck) return;
        isStuck = true;
        continue;
      }
      isStuck = false;
      onMove?.(from, this.destination);
      const hadStock = this.inStock > 0;
      if (from !== NOWHERE) this.move(from, time);
      else {
        const card = this.cards.stock[--this.inStock];
        this.beneath[card] = this.tops[this.cards.waste];
        this.expose(this.cards.waste, card);
        this.inWaste++;
      }
      if (hadStock && this.inStock === 0) this.noteWaste();
    }
  }

  /** The moves that it makes with the delays as they are. */
  line(): Move[] {
    const { tableauPiles, waste } = this.position.variant;
    const board = new Board(this.position);
    const homes = new FoundationIndex();
    const moves: Move[] = [];
    this.run((from, to) => {
      let move = DRAW;
      if (from !== NOWHERE) {
        const source = from === this.cards.waste ? waste : tableauPiles[from];
        homes.survey(board);
        move = makeMove(source, to === NOWHERE ? homes.first[faceOf(board.exposed(source))] : tableauPiles[to]);
      }
      moves.push(move);
      apply(board, move);
    });
    return moves;
  }

  private findHomeward(time: number): number {
    const { tops, places, delays } = this;
    const { faces } = this.cards;
    this.destination = NOWHERE;
    for (let piles = this.homeward; piles !== 0; piles &= piles - 1) {
      const pile = lowestOf(piles);
      const card = tops[pile];
      if (places[faces[card]] === 0) this.homeward ^= 1 << pile;
      else if (time <= delays[card]) return pile;
    }
    return NOWHERE;
  }

  /** Prefers a base to a gap, and a high card to a low one, which may then follow it. */
  private findBuild(time: number): number {
    const { tops, places, delays, exposing, beneath, tableau } = this;
    const { faces, bases, waste } = this.cards;
    const gaps = exposing[0] & tableau;
    let best = NOWHERE;
    let bestScore = 0;
    for (let piles = gaps === 0 ? this.buildable : tableau * 2 + 1; piles !== 0; piles &= piles - 1) {
      const pile = lowestOf(piles);
      const card = tops[pile];
      const base = bases[faces[card]];
      const takers = base === 0 ? 0 : exposing[base] & tableau;
      const under = beneath[card];
      if (takers === 0) this.buildable &= ~(1 << pile);
      if ((takers === 0 && (gaps === 0 || under === NO_CARD)) || time > delays[BUILD + card]) continue;
      // A card leaves its base only to let that go home.
      if (pile < waste && base !== 0 && faces[under] === base && (places[base] === 0 || time > delays[under])) continue;
      const score = (takers === 0 ? 0 : FACES) + rankOf(faces[card]);
      if (score <= bestScore) continue;
      bestScore = score;
      best = pile;
      this.destination = lowestOf(takers || gaps);
    }
    return best;
  }

  private move(from: number, time: number): void {
    const { tops, beneath, destination } = this;
    const { waste } = this.cards;
    const card = tops[from];
    const under = beneath[card];
    const action = (destination === NOWHERE ? card : BUILD + card) | (time << 10);
    this.actions[this.actionCount++] = action;
    if (destination === NOWHERE) this.sendHome(this.cards.faces[card]);
    else {
      beneath[card] = tops[destination];
      this.expose(destination, card);
    }
    if (from === waste) this.inWaste--;
    if (from === waste || under !== NO_CARD || this.inWaste + this.inStock === 0) return this.expose(from, under);
    this.refills[this.refillCount++] = action;
    this.refill(from);
  }

  private refill(pile: number): void {
    const { beneath } = this;
    const { waste, stock, refillSize } = this.cards;
    let top = NO_CARD;
    let next = this.tops[waste];
    for (let count = 0; count < refillSize && this.inWaste + this.inStock > 0; count++) {
      const card = this.inWaste > 0 ? next : stock[--this.inStock];
      if (this.inWaste > 0) {
        next = beneath[card];
        this.inWaste--;
      }
      beneath[card] = top;
      top = card;
    }
    this.expose(pile, top);
    this.expose(waste, next);
  }

  private sendHome(face: number): void {
    const { places, exposing } = this;
    const { successors, colours } = this.cards;
    const successor = successors[face];
    this.cardsLeft--;
    places[face]--;
    if (successor !== 0) {
      places[successor]++;
      this.homeward |= exposing[successor];
      return;
    }
    const colour = colours[face];
    if (!colour) return;
    for (let index = 0; index < colour.own.length; index++) places[colour.own[index]] = 0;
    for (let index = 0; index < colour.other.length; index++) places[colour.other[index]] = 1;
    this.homeward = this.tableau * 2 + 1;
  }

  private noteWaste(): void {
    this.lastWaste = this.inWaste;
    this.lastWasteLowness = 0;
    for (let card = this.tops[this.cards.waste]; card !== NO_CARD; card = this.beneath[card]) {
      this.lastWasteLowness += KING - rankOf(this.cards.faces[card]);
    }
  }

  private expose(pile: number, card: number): void {
    const { tops, exposing } = this;
    const { faces, bases, followers } = this.cards;
    const face = faces[card];
    const bit = 1 << pile;
    exposing[faces[tops[pile]]] ^= bit;
    exposing[face] ^= bit;
    tops[pile] = card;
    if (this.places[face] > 0) this.homeward |= bit;
    if (exposing[bases[face]] & this.tableau) this.buildable |= bit;
    if (bit & this.tableau && followers[face] !== 0) this.buildable |= exposing[followers[face]];
  }
}
