import type { Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { ACE, CLUBS, KING, faceOf, makeCard, rankOf, suitOf, type Card } from '../../core/model/card.ts';
import { ROTATE, destinationOf, makeMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Intent } from '../lines/intent.ts';
import { Destinations } from './destinations.ts';
import { SuitFoundations } from './ends.ts';
import { lowestOf, type Random } from '../search/random.ts';

/** A move in bits 0-12, the card that it moved in 13-20, and above them the face that it landed on. */
export type PackedIntent = number;

export function packed({ move, card, base }: Intent): PackedIntent {
  return move | (card << 13) | (faceOf(base) << 21);
}

export function moveOf(intent: PackedIntent): Move {
  return intent & 0x1fff;
}

export function cardOf(intent: PackedIntent): Card {
  return (intent >> 13) & 0xff;
}

/** Digging stops at this length of line, which leaves room for what is under way and for a whole line replayed. */
export const LONGEST_LINE = 600;
export const LINE_ROOM = LONGEST_LINE * 3;
export const EVERY_PILE = -1;
/** The bit in which a card differs from its twin. */
const TWIN = makeCard(0, CLUBS, 1);

/** Plays and records a line for annealing: by repeating the moves of an old line, or by digging at random. */
export class LineBuilder {
  readonly line = new Int32Array(LINE_ROOM);
  length = 0;
  /** How many moves it has ever made. */
  moves = 0;
  readonly destinations: Destinations;
  private readonly board: Board;
  private readonly random: Random;
  private readonly foundations: SuitFoundations;
  private readonly tableau: Int32Array;

  constructor(board: Board, random: Random) {
    this.board = board;
    this.random = random;
    this.destinations = new Destinations(board);
    this.foundations = new SuitFoundations(board.variant);
    this.tableau = Int32Array.from(board.variant.tableauPiles);
  }

  move(from: number, to: number): void {
    const { tops } = this.destinations;
    this.line[this.length++] = makeMove(from, to) | (tops[from] << 13) | (faceOf(tops[to]) << 21);
    this.moves++;
    this.destinations.move(from, to);
  }

  rotate(): void {
    this.line[this.length++] = ROTATE;
    this.moves++;
    this.destinations.rotate();
  }

  /** Moves a run across card by card, which reverses it, stopping at any card that could go home. */
  moveRun(from: number, to: number): void {
    const { destinations } = this;
    this.move(from, to);
    if (destinations.isFoundation(to)) return;
    while ((destinations.takersOf(from) & (destinations.foundations | (1 << to))) === 1 << to) this.move(from, to);
  }

  /**
   * Sends a card home or else moves a run, by a move that touches one of these piles. Returns the two piles that it
   * changed, or 0 if there was no such move.
   */
  dig(piles: number): number {
    const { destinations, random, tableau } = this;
    if (this.length >= LONGEST_LINE) return 0;
    let homeward = 0;
    let movable = 0;
    for (let ordinal = 0; ordinal < tableau.length; ordinal++) {
      const pile = tableau[ordinal];
      const takers = destinations.takersOf(pile);
      if (takers === 0 || ((takers | (1 << pile)) & piles) === 0) continue;
      if (takers & destinations.foundations) homeward |= 1 << pile;
      else if (homeward === 0 && this.isWorthMoving(pile)) movable |= 1 << pile;
    }
    if ((homeward | movable) === 0) return 0;
    const from = random.pick(homeward || movable);
    const to = random.pick(destinations.takersOf(from) & (homeward ? destinations.foundations : EVERY_PILE));
    this.moveRun(from, to);
    return (1 << from) | (1 << to);
  }

  /** Moves the intent's card, or if allowed its twin, to the same pile, or the same face, or else home. */
  repeat(intent: PackedIntent, orTwin: boolean): boolean {
    const { destinations } = this;
    const { tops, lastSeen, foundations } = destinations;
    // The piles of the kind that the card was taken from.
    const sources = foundations & (1 << sourceOf(intent)) ? foundations : ~foundations;
    let card = cardOf(intent);
    if (orTwin && (tops[lastSeen[card]] !== card || !(sources & (1 << lastSeen[card])))) card ^= TWIN;
    const from = lastSeen[card];
    if (tops[from] !== card || !(sources & (1 << from))) return false;
    const takers = destinations.of(from);
    let choices = takers & (1 << destinationOf(intent));
    if (choices === 0 && !(foundations & (1 << destinationOf(intent)))) {
      choices = takers & ~foundations;
      while (choices !== 0 && faceOf(tops[lowestOf(choices)]) !== intent >> 21) choices &= choices - 1;
    }
    choices ||= takers & foundations;
    if (choices !== 0) this.move(from, lowestOf(choices));
    return choices !== 0;
  }

  /** Not an Ace onto the last Two or a King onto the last Queen, nor a whole pile that already lies in order. */
  private isWorthMoving(pile: number): boolean {
    const { board, foundations } = this;
    const { build, rules } = board.variant;
    const size = board.sizes[pile];
    const card = board.exposed(pile);
    const rank = rankOf(card);
    const suit = suitOf(card);
    const up = foundations.up(board, suit);
    const down = foundations.down(board, suit);
    const isFatal = rank === ACE ? up > ACE : rank === KING && down < KING;
    if (size === 1 || (isFatal && !rules.tableau.build.wrap)) return false;
    for (let index = size - 1; index > 0; index--) {
      if (!builds(build, board.cardAt(pile, index - 1), board.cardAt(pile, index))) return true;
    }
    return rankOf(board.cardAt(pile, size - 2)) > rank ? up >= rank : down <= rank;
  }
}
