import type { Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { ACE, KING, faceOf, rankOf, suitOf, type Card } from '../../core/model/card.ts';
import { ROTATE, destinationOf, makeMove, sourceOf, type Move } from '../../core/model/move.ts';
import { lowestOf, type Chance } from './chance.ts';
import { Ends } from './ends.ts';
import { Landings } from './landings.ts';

/** A move in bits 0-12, the card that it moved in 13-20, and above them the face that it landed on. */
export type Intent = number;

export function moveOf(intent: Intent): Move {
  return intent & 0x1fff;
}

export function cardOf(intent: Intent): Card {
  return (intent >> 13) & 0xff;
}

/** Digging stops at this length of line, which leaves room for what is under way and for a whole line replayed. */
export const LONGEST_LINE = 600;
export const LINE_ROOM = LONGEST_LINE * 3;
export const EVERY_PILE = -1;
const TWIN = 1 << 7;

/** Plays a line quickly and notes it down, from old intents or by choosing at random among moves that dig. */
export class Player {
  readonly line = new Int32Array(LINE_ROOM);
  length = 0;
  /** How many moves it has ever made. */
  moves = 0;
  readonly landings: Landings;
  private readonly board: Board;
  private readonly chance: Chance;
  private readonly ends: Ends;
  private readonly first: number;

  constructor(board: Board, chance: Chance) {
    this.board = board;
    this.chance = chance;
    this.landings = new Landings(board);
    this.ends = new Ends(board);
    this.first = board.variant.firstTableau;
  }

  move(from: number, to: number): void {
    const { tops } = this.landings;
    this.line[this.length++] = makeMove(from, to) | (tops[from] << 13) | (faceOf(tops[to]) << 21);
    this.moves++;
    this.landings.move(from, to);
  }

  rotate(): void {
    this.line[this.length++] = ROTATE;
    this.moves++;
    this.landings.rotate();
  }

  /** Moves a run across card by card, which reverses it, stopping at any card that could go home. */
  pour(from: number, to: number): void {
    const { landings } = this;
    this.move(from, to);
    if (to < this.first) return;
    while ((landings.takersOf(from) & (landings.foundations | (1 << to))) === 1 << to) this.move(from, to);
  }

  /**
   * Sends a card home or else pours a run, by a move that touches one of these piles. Returns the two piles that it
   * changed, or 0 if there was no such move.
   */
  dig(piles: number): number {
    const { landings, chance } = this;
    if (this.length >= LONGEST_LINE) return 0;
    let homeward = 0;
    let pourable = 0;
    for (let pile = this.first; pile < landings.tops.length; pile++) {
      const takers = landings.takersOf(pile);
      if (takers === 0 || ((takers | (1 << pile)) & piles) === 0) continue;
      if (takers & landings.foundations) homeward |= 1 << pile;
      else if (homeward === 0 && this.isWorthPouring(pile)) pourable |= 1 << pile;
    }
    if ((homeward | pourable) === 0) return 0;
    const from = chance.pick(homeward || pourable);
    const to = chance.pick(landings.takersOf(from) & (homeward ? landings.foundations : EVERY_PILE));
    this.pour(from, to);
    return (1 << from) | (1 << to);
  }

  /** Moves the intent's card, or if allowed its twin, to the same pile, or the same face, or else home. */
  repeat(intent: Intent, orTwin: boolean): boolean {
    const { landings } = this;
    const { tops, lastSeen, foundations } = landings;
    const isTransfer = sourceOf(intent) < this.first;
    let card = cardOf(intent);
    if (orTwin && (tops[lastSeen[card]] !== card || lastSeen[card] < this.first !== isTransfer)) card ^= TWIN;
    const from = lastSeen[card];
    if (tops[from] !== card || from < this.first !== isTransfer) return false;
    const takers = landings.destinationsOf(from);
    let choices = takers & (1 << destinationOf(intent));
    if (choices === 0 && destinationOf(intent) >= this.first) {
      choices = takers & ~foundations;
      while (choices !== 0 && faceOf(tops[lowestOf(choices)]) !== intent >> 21) choices &= choices - 1;
    }
    choices ||= takers & foundations;
    if (choices !== 0) this.move(from, lowestOf(choices));
    return choices !== 0;
  }

  /** Not an Ace onto the last Two or a King onto the last Queen, nor a whole pile that already lies in order. */
  private isWorthPouring(pile: number): boolean {
    const { board, ends } = this;
    const { build, rules } = board.variant;
    const size = board.sizes[pile];
    const card = board.exposed(pile);
    const rank = rankOf(card);
    const suit = suitOf(card);
    const isFatal = rank === ACE ? ends.up(suit) > ACE : rank === KING && ends.down(suit) < KING;
    if (size === 1 || (isFatal && !rules.tableau.build.wrap)) return false;
    for (let index = size - 1; index > 0; index--) {
      if (!builds(build, board.cardAt(pile, index - 1), board.cardAt(pile, index))) return true;
    }
    return rankOf(board.cardAt(pile, size - 2)) > rank ? ends.up(suit) >= rank : ends.down(suit) <= rank;
  }
}
