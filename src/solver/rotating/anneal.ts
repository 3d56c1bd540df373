import { apply } from '../../core/rules/apply.ts';
import { Board, PILE_BITS } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { suitOf } from '../../core/model/card.ts';
import { ROTATE, makeMove, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import type { SearchStatus, Search } from '../search/search.ts';
import { weightsFor } from '../weights.ts';
import { Chance } from './chance.ts';
import { EVERY_PILE, LINE_ROOM, LONGEST_LINE, Player, cardOf, moveOf } from './player.ts';
import { Pretence } from './pretence.ts';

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
  // The odds of each kind of change: in a deadlocked suit, after the last rotation, dropping a move, pouring a run.
  aimOdds: 5,
  lateOdds: 1,
  dropOdds: 0.3,
  pourOdds: 2.3,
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
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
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
  private readonly chance = new Chance();
  private readonly player: Player;
  private readonly pretence: Pretence;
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

  constructor(position: Position) {
    this.board = new Board(position);
    this.cardsOut = new Uint8Array(position.rotations);
    this.trialCardsOut = new Uint8Array(position.rotations);
    this.weights = weightsFor(position.variant, ANNEAL_WEIGHTS);
    this.player = new Player(this.board, this.chance);
    this.pretence = new Pretence(this.board, 'apart');
  }

  get nodes(): number {
    return this.player.moves + this.trials;
  }

  advance(nodes: number): SearchStatus {
    for (const limit = this.nodes + nodes; this.nodes < limit && !this.board.won; this.trials++) {
      if (this.nodes >= this.roundEnd) this.restart();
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

  private occurs(odds: number): boolean {
    return this.chance.occurs(odds / (1 + odds));
  }

  private restart(): void {
    this.roundNodes = this.weights.round * ROUND_GROWTH ** this.rounds++;
    this.roundEnd = this.nodes + this.roundNodes;
    this.length = this.cursor = 0;
    this.cost = Infinity;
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
    const { board, player, weights } = this;
    board.rewind(this.marks[at]);
    if (board.rotations === 0 && !this.occurs(weights.lateOdds)) return;
    player.landings.refresh();
    player.length = at;
    const suits = this.occurs(weights.aimOdds) ? this.deadSuits : EVERY_SUIT;
    const drops = at < this.length && this.intents[at] !== ROTATE && this.occurs(weights.dropOdds);
    const isChanged = drops ? suits & (1 << suitOf(cardOf(this.intents[at]))) : this.insert(at, suits);
    if (!isChanged && this.length > 0) return;
    for (let left = 0; left < this.cardsOut.length; left++) this.trialCardsOut[left] = this.cardsOut[left];
    this.playOn(drops ? at + 1 : at);
    const cost = this.appraise();
    const isTaken = player.length < LONGEST_LINE && cost <= this.cost - this.heat * Math.log(this.chance.fraction());
    if (!isTaken && !board.won) return;
    for (let index = at; index < player.length; index++) this.intents[index] = player.line[index];
    this.length = player.length;
    this.cost = cost;
    this.cardsOut.set(this.trialCardsOut);
    this.deadSuits = this.pretence.stuckSuits || EVERY_SUIT;
  }

  /** Makes a random move in one of those suits, and some that it opens up. Returns whether that is a change. */
  private insert(at: number, suits: number): boolean {
    const { player, chance, weights } = this;
    const { landings } = player;
    let sources = 0;
    for (let pile = 0; pile < landings.tops.length; pile++) {
      if (suits & (1 << suitOf(landings.tops[pile])) && landings.destinationsOf(pile) !== 0) sources |= 1 << pile;
    }
    if (sources === 0) return false;
    const from = chance.pick(sources);
    const to = chance.pick(landings.destinationsOf(from));
    if (at < this.length && makeMove(from, to) === moveOf(this.intents[at])) return false;
    if (this.occurs(weights.pourOdds)) player.pour(from, to);
    else player.move(from, to);
    let touched = (1 << from) | (1 << to);
    while (this.occurs(weights.followOdds)) {
      const changed = player.dig(touched);
      if (changed === 0) break;
      touched |= changed;
    }
    return true;
  }

  /** Repeats the line from that move on. A move that cannot be made waits, until the next rotation at most. */
  private playOn(start: number): void {
    const { board, player, intents, waiting } = this;
    for (let next = start; ; next++) {
      let count = 0;
      for (; next < this.length && intents[next] !== ROTATE; next++) {
        if (!player.repeat(intents[next], false)) waiting[count++] = intents[next];
      }
      for (let before = LINE_ROOM; count < before;) {
        before = count;
        count = 0;
        for (let index = 0; index < before; index++) {
          if (!player.repeat(waiting[index], true)) waiting[count++] = waiting[index];
        }
      }
      while (board.rotations === 0 || this.occurs(this.weights.digOdds)) if (player.dig(EVERY_PILE) === 0) break;
      if (board.rotations === 0 || board.won) return;
      this.trialCardsOut[board.rotations - 1] = board.variant.cards.length - board.home;
      player.rotate();
    }
  }

  private appraise(): number {
    const { board, pretence, weights } = this;
    let cost = countBreaks(board) * weights.break + this.player.length * weights.move;
    for (let left = 0; left < this.cardsOut.length; left++) cost += this.trialCardsOut[left] * weights.earlyCard;
    return cost + pretence.play() * weights.deadCard + pretence.stuckPiles * weights.deadlock;
  }
}
