import { Board } from '../../core/model/board.ts';
import { FACES, KING, faceOf, rankOf } from '../../core/model/card.ts';
import { DRAW, makeMove, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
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
  /** By face, one more than a pile that exposes it. */
  private readonly exposing = new Uint8Array(FACES);
  private inStock = 0;
  private inWaste = 0;
  private destination = NOWHERE;
  /** No pile's card can go home before this time, unless a move is made. */
  private nextDue = 0;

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
  }

  /** Plays from the start. Each move also goes to `onMove`, as two places in `tops`: `NOWHERE` is the stock or home. */
  run(onMove?: (from: number, to: number) => void): void {
    this.state.set(this.start);
    this.inStock = this.cards.stock.length;
    this.inWaste = this.cards.wasteSize;
    this.cardsLeft = this.cards.count;
    this.actionCount = this.refillCount = 0;
    this.nextDue = AT_ONCE;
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
        this.push(this.cards.waste, this.cards.stock[--this.inStock]);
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
    const { faces, waste } = this.cards;
    const first = time <= this.nextDue ? 0 : waste;
    if (first === 0) this.nextDue = 0;
    this.destination = NOWHERE;
    for (let pile = first; pile <= waste; pile++) {
      const card = tops[pile];
      if (places[faces[card]] === 0) continue;
      if (time <= delays[card]) return pile;
      if (delays[card] > this.nextDue) this.nextDue = delays[card];
    }
    return NOWHERE;
  }

  /** Prefers a base to a gap, and a high card to a low one, which may then follow it. */
  private findBuild(time: number): number {
    const { tops, places, delays, exposing, beneath } = this;
    const { faces, bases, waste } = this.cards;
    let gap = NOWHERE;
    let best = NOWHERE;
    let bestScore = 0;
    for (let pile = 0; pile < waste; pile++) {
      if (tops[pile] === NO_CARD) gap = pile;
      else exposing[faces[tops[pile]]] = pile + 1;
    }
    for (let pile = 0; pile <= waste; pile++) {
      const card = tops[pile];
      const base = bases[faces[card]];
      const hasBase = exposing[base] > 0;
      const under = beneath[card];
      if ((!hasBase && (gap === NOWHERE || under === NO_CARD)) || time > delays[BUILD + card]) continue;
      // A card leaves its base only to let that go home.
      if (pile < waste && base !== 0 && faces[under] === base && (places[base] === 0 || time > delays[under])) continue;
      const score = (hasBase ? FACES : 0) + rankOf(faces[card]);
      if (score <= bestScore) continue;
      bestScore = score;
      best = pile;
      this.destination = hasBase ? exposing[base] - 1 : gap;
    }
    for (let pile = 0; pile < waste; pile++) exposing[faces[tops[pile]]] = 0;
    return best;
  }

  private move(from: number, time: number): void {
    const { tops, destination } = this;
    const { waste } = this.cards;
    const card = this.pop(from);
    const action = (destination === NOWHERE ? card : BUILD + card) | (time << 10);
    this.actions[this.actionCount++] = action;
    this.nextDue = AT_ONCE;
    if (destination === NOWHERE) this.sendHome(this.cards.faces[card]);
    else this.push(destination, card);
    if (from === waste) this.inWaste--;
    if (from === waste || tops[from] !== NO_CARD || this.inWaste + this.inStock === 0) return;
    this.refills[this.refillCount++] = action;
    for (let count = 0; count < this.cards.refillSize; count++) {
      if (this.inWaste > 0) {
        this.push(from, this.pop(waste));
        this.inWaste--;
      } else if (this.inStock > 0) this.push(from, this.cards.stock[--this.inStock]);
    }
  }

  private sendHome(face: number): void {
    const { places } = this;
    const { successors, colours } = this.cards;
    const colour = colours[face];
    this.cardsLeft--;
    places[face]--;
    if (successors[face] !== 0) places[successors[face]]++;
    if (!colour) return;
    for (const own of colour.own) places[own] = 0;
    for (const other of colour.other) places[other] = 1;
  }

  private noteWaste(): void {
    this.lastWaste = this.inWaste;
    this.lastWasteLowness = 0;
    for (let card = this.tops[this.cards.waste]; card !== NO_CARD; card = this.beneath[card]) {
      this.lastWasteLowness += KING - rankOf(this.cards.faces[card]);
    }
  }

  private push(pile: number, card: number): void {
    this.beneath[card] = this.tops[pile];
    this.tops[pile] = card;
  }

  private pop(pile: number): number {
    const card = this.tops[pile];
    this.tops[pile] = this.beneath[card];
    return card;
  }
}
