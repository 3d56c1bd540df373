import { apply } from '../../core/rules/apply.ts';
import { Board, PILE_BITS } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { suitOf } from '../../core/model/card.ts';
import { ROTATE, makeMove, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { intentOf } from '../lines/intent.ts';
import type { Context, Win } from '../search/context.ts';
import type { SearchStatus, Search } from '../search/search.ts';
import { weightsFor } from '../weights.ts';
import { BoardDeadlock } from './board-deadlock.ts';
import { EVERY_PILE, LINE_ROOM, LONGEST_LINE, LineBuilder, cardOf, moveOf, packed } from './line-builder.ts';
import { Random } from '../search/random.ts';

export const ANNEAL_WEIGHTS = {
  // What a line costs: each break in sequence that it leaves, each card not home at each rotation, each deadlock
  // that it leaves and each card in one, and each move.
  break: 2,
  earlyCard: 0.6,
  deadlock: 9,
  deadCard: 1,
  move: 0.02,
  // A line that costs this much more is taken about one time in three: at the start of a round, and at its end.
  heat: 5,
  lastHeat: 2,
  // The odds of each kind of change: in a deadlocked suit, after the last rotation, dropping a move, moving a whole run.
  aimOdds: 5,
  lateOdds: 1,
  dropOdds: 0.3,
  runOdds: 2.3,
  // The odds of digging once more, just after the change and just before a rotation.
  followOdds: 4,
  digOdds: 12,
  /** How many nodes pass before the first fresh start. */
  round: 700_000,
};

const ROUND_GROWTH = 1.2;
const EVERY_SUIT = 15;

/** How many cards lie on one that they could not be built on. */
function countBreaks(board: Board): number {
  const { cards, sizes, variant } = board;
  let breaks = 0;
  for (let ordinal = 0; ordinal < variant.tableauPiles.length; ordinal++) {
    const pile = variant.tableauPiles[ordinal];
    const start = pile << PILE_BITS;
    for (let at = start + sizes[pile] - 1; at > start; at--)
      if (!builds(variant.build, cards[at - 1], cards[at])) breaks++;
  }
  return breaks;
}

/**
 * Simulated annealing on whole lines, each played through every rotation until it is stuck. A trial changes one move,
 * repeats as much of the rest as it still can, and digs on at random. Suits hardly disturb each other, so most of the
 * line survives, and what is learnt at the end of a game mends its beginning, which a tree search cannot do.
 */
export class Anneal implements Search {
  readonly complete = false;
  private readonly board: Board;
  private readonly weights: typeof ANNEAL_WEIGHTS;
  private readonly random: Random;
  private readonly context: Context;
  private readonly builder: LineBuilder;
  private readonly deadlock: BoardDeadlock;
  /** The line in hand, and the journal's mark before each of its moves. */
  private readonly intents = new Int32Array(LINE_ROOM);
  private readonly marks = new Int32Array(LINE_ROOM);
  private readonly waiting = new Int32Array(LINE_ROOM);
  /** By rotations left, the cards not home at the rotation that leaves that many: in the line in hand, and on trial. */
  private readonly cardsOut: Uint8Array;
  private readonly trialCardsOut: Uint8Array;
  private length = 0;
  private cost = Infinity;
  private deadSuits = EVERY_SUIT;
  /** Trials sweep the line from its end to its start, so that the board has only to be rewound. */
  private cursor = 0;
  private trials = 0;
  private rounds = 0;
  private roundEnd = 0;
  private roundNodes = 0;
  private heat = 0;

  constructor(position: Position, context: Context) {
    this.context = context;
    this.random = new Random(context.seed);
    this.board = new Board(position);
    this.cardsOut = new Uint8Array(position.rotations);
    this.trialCardsOut = new Uint8Array(position.rotations);
    this.weights = weightsFor(position.variant, ANNEAL_WEIGHTS);
    this.builder = new LineBuilder(this.board, this.random);
    this.deadlock = new BoardDeadlock(this.board, 'apart');
  }

  get nodes(): number {
    return this.builder.moves + this.trials;
  }

  advance(nodes: number): SearchStatus {
    for (const limit = this.nodes + nodes; this.nodes < limit && !this.board.won; this.trials++) {
      if (this.nodes >= this.roundEnd) this.restart();
      if (this.board.won) break;
      if (this.cursor === 0) this.playThrough();
      this.trial(--this.cursor);
    }
    return this.board.won ? 'won' : 'paused';
  }

  line(): Move[] {
    return Array.from(this.intents.subarray(0, this.length), moveOf);
  }

  release(): void {
    this.length = 0;
  }

  private restart(): void {
    this.roundNodes = this.weights.round * ROUND_GROWTH ** this.rounds++;
    this.roundEnd = this.nodes + this.roundNodes;
    this.length = this.cursor = 0;
    this.cost = Infinity;
    const { nearWin } = this.context;
    if (nearWin && this.rounds % 2 === 1) this.follow(nearWin);
  }

  /** Makes the line in hand as like another position's winning line as it can be. */
  private follow({ position, moves }: Win): void {
    const { board, builder, intents } = this;
    const old = new Board(position);
    for (const move of moves.slice(0, LONGEST_LINE)) {
      // It is too late for the moves before a rotation that has been made since.
      if (old.rotations <= this.cardsOut.length) intents[this.length++] = packed(intentOf(old, move));
      apply(old, move);
    }
    board.rewind(0);
    builder.destinations.refresh();
    builder.length = 0;
    this.playOn(0);
    this.accept(0, this.appraise());
    if (this.length >= LONGEST_LINE && !board.won) this.length = 0;
  }

  private playThrough(): void {
    const { board, marks } = this;
    board.rewind(0);
    for (let index = 0; index < this.length; index++) {
      apply(board, moveOf(this.intents[index]));
      marks[index + 1] = board.mark;
    }
    this.cursor = this.length + 1;
    const { heat, lastHeat } = this.weights;
    this.heat = lastHeat * (heat / lastHeat) ** ((this.roundEnd - this.nodes) / this.roundNodes);
  }

  private trial(at: number): void {
    const { board, builder, weights } = this;
    board.rewind(this.marks[at]);
    if (board.rotations === 0 && !this.random.hasOdds(weights.lateOdds)) return;
    builder.destinations.refresh();
    builder.length = at;
    const suits = this.random.hasOdds(weights.aimOdds) ? this.deadSuits : EVERY_SUIT;
    const drops = at < this.length && this.intents[at] !== ROTATE && this.random.hasOdds(weights.dropOdds);
    const isChanged = drops ? suits & (1 << suitOf(cardOf(this.intents[at]))) : this.insert(at, suits);
    if (!isChanged && this.length > 0) return;
    for (let left = 0; left < this.cardsOut.length; left++) this.trialCardsOut[left] = this.cardsOut[left];
    this.playOn(drops ? at + 1 : at);
    const limit = this.cost - this.heat * Math.log(this.random.fraction());
    const cost = this.appraise(limit);
    if ((builder.length < LONGEST_LINE && cost <= limit) || board.won) this.accept(at, cost);
  }

  /** Takes the line on trial in place of the one in hand, from which it differs from that move on. */
  private accept(at: number, cost: number): void {
    const { board, builder, context } = this;
    for (let index = at; index < builder.length; index++) this.intents[index] = builder.line[index];
    this.length = builder.length;
    this.cost = cost;
    this.cardsOut.set(this.trialCardsOut);
    this.deadSuits = this.deadlock.stuckSuits || EVERY_SUIT;
    if (board.home <= context.best.home) return;
    const line = this.line();
    context.best.offer(board.home, () => line);
  }

  /** Makes a random move in one of those suits, and some that it opens up. Returns whether that is a change. */
  private insert(at: number, suits: number): boolean {
    const { builder, random, weights } = this;
    const { destinations } = builder;
    let sources = 0;
    for (let pile = 0; pile < destinations.tops.length; pile++) {
      if (suits & (1 << suitOf(destinations.tops[pile])) && destinations.of(pile) !== 0) sources |= 1 << pile;
    }
    if (sources === 0) return false;
    const from = random.pick(sources);
    const to = random.pick(destinations.of(from));
    if (at < this.length && makeMove(from, to) === moveOf(this.intents[at])) return false;
    if (this.random.hasOdds(weights.runOdds)) builder.moveRun(from, to);
    else builder.move(from, to);
    let touched = (1 << from) | (1 << to);
    while (this.random.hasOdds(weights.followOdds)) {
      const changed = builder.dig(touched);
      if (changed === 0) break;
      touched |= changed;
    }
    return true;
  }

  /** Repeats the line from that move on. A move that cannot be made waits, until the next rotation at most. */
  private playOn(start: number): void {
    const { board, builder, intents, waiting } = this;
    for (let next = start; ; next++) {
      let count = 0;
      for (; next < this.length && intents[next] !== ROTATE; next++) {
        if (!builder.repeat(intents[next], false)) waiting[count++] = intents[next];
      }
      for (let before = LINE_ROOM; count < before;) {
        before = count;
        count = 0;
        for (let index = 0; index < before; index++) {
          if (!builder.repeat(waiting[index], true)) waiting[count++] = waiting[index];
        }
      }
      while (board.rotations === 0 || this.random.hasOdds(this.weights.digOdds))
        if (builder.dig(EVERY_PILE) === 0) break;
      if (board.rotations === 0 || board.won) return;
      this.trialCardsOut[board.rotations - 1] = board.variant.cards.length - board.home;
      builder.rotate();
    }
  }

  /** What the line on trial costs. Its deadlocks are not looked for if it is past the limit without them. */
  private appraise(limit = Infinity): number {
    const { board, deadlock, weights } = this;
    let cost = countBreaks(board) * weights.break + this.builder.length * weights.move;
    for (let left = 0; left < this.cardsOut.length; left++) cost += this.trialCardsOut[left] * weights.earlyCard;
    if (cost > limit) return cost;
    return cost + deadlock.cardsLeft(board) * weights.deadCard + deadlock.relaxation.stuckCount * weights.deadlock;
  }
}
