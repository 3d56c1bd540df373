import { apply } from '../../core/rules/apply.ts';
import { Board } from '../../core/model/board.ts';
import { Hasher } from '../../core/model/hash.ts';
import { destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import type { Position } from '../../core/model/position.ts';
import { isFoundation } from '../../core/rules/variant.ts';
import { NO_MOVE, intentOf, moveFor, type Intent } from './intent.ts';

/** How many later moves may fall away with one that is dropped. */
const MOST_SKIPS = 8;
/** Bounds the work on a very long line, in moves replayed, and how many are replayed between pauses. */
const MOST_WORK = 3_000_000;
const SLICE_WORK = 200;

/** Takes the idle moves out of a winning line. `line` wins at every pause, so the work may be cut short. */
export class Shortener {
  line: Move[];
  private readonly board: Board;
  private readonly hasher: Hasher;
  private work = 0;
  private pauseAt = SLICE_WORK;

  constructor(position: Position, line: Move[]) {
    this.line = line;
    this.board = new Board(position);
    this.hasher = new Hasher(this.board, 'in place');
  }

  *run(): Generator<void> {
    for (let before = Infinity; this.line.length < before && this.work < MOST_WORK;) {
      before = this.line.length;
      yield* this.leap();
      yield* this.drop();
    }
  }

  private isPauseDue(): boolean {
    if (this.work < this.pauseAt) return false;
    this.pauseAt = this.work + SLICE_WORK;
    return true;
  }

  private make(move: Move): void {
    apply(this.board, move);
    this.work++;
  }

  /** From each position, takes the move that lands furthest along the line. This removes every cycle too. */
  private *leap(): Generator<void> {
    const { board, hasher, line } = this;
    const reached = new Map([[hasher.key(), 0]]);
    for (const [index, move] of line.entries()) {
      this.make(move);
      reached.set(hasher.key(), index + 1);
      if (this.isPauseDue()) yield;
    }
    board.rewind(0);
    const shorter: Move[] = [];
    for (let at = reached.get(hasher.key()) ?? 0; at < line.length;) {
      const { mark } = board;
      let best = line[at++];
      for (const move of legalMoves(board)) {
        this.make(move);
        const landing = reached.get(hasher.key()) ?? 0;
        if (landing > at) [best, at] = [move, landing];
        board.rewind(mark);
      }
      shorter.push(best);
      this.make(best);
      if (this.isPauseDue()) yield;
    }
    board.rewind(0);
    this.line = shorter;
  }

  /** From the last move back, leaves each one out and sees whether the rest still wins. */
  private *drop(): Generator<void> {
    const { board } = this;
    const marks: number[] = [];
    let intents = this.line.map((move) => {
      const intent = intentOf(board, move);
      marks.push(board.mark);
      this.make(move);
      return intent;
    });
    for (let index = intents.length - 1; index >= 0 && this.work < MOST_WORK; index--) {
      board.rewind(marks[index]);
      const rest = this.goesHome(intents[index].move) ? null : this.finish(intents, index + 1);
      if (rest) {
        intents = intents.slice(0, index).concat(rest);
        this.line = intents.map(({ move }) => move);
      }
      if (this.isPauseDue()) yield;
    }
    board.rewind(0);
  }

  /** Whether the move puts a card on a foundation for good, so that no win can do without it. */
  private goesHome(move: Move): boolean {
    const { variant } = this.board;
    const isFinal = variant.rules.foundationMoves !== 'return' && !isFoundation(variant, sourceOf(move));
    return isCardMove(move) && isFinal && isFoundation(variant, destinationOf(move));
  }

  private finish(intents: readonly Intent[], start: number): Intent[] | null {
    const { board } = this;
    const made: Intent[] = [];
    let skips = 0;
    for (let index = start; index < intents.length && !board.won; index++) {
      const intent = intents[index];
      const move = moveFor(board, intent);
      if (move !== NO_MOVE) {
        made.push(move === intent.move ? intent : intentOf(board, move));
        this.make(move);
      } else if (++skips > MOST_SKIPS || this.goesHome(intent.move)) return null;
    }
    return board.won ? made : null;
  }
}

/** The line without its idle moves. It must win. */
export function shortened(position: Position, line: readonly Move[]): Move[] {
  const shortener = new Shortener(position, [...line]);
  Array.from(shortener.run());
  return shortener.line;
}
