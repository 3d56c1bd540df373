import type { Move } from '../core/model/move.ts';
import { MOST_MOVES } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import type { Outcome, Search } from './search.ts';
import { List } from './store/list.ts';
import type { Memory } from './store/memory.ts';
import { Seen } from './store/seen.ts';
import { Walker, movesOf, type Tactics } from './tactics.ts';

const listed = new Int32Array(MOST_MOVES);

/** Visits every position that the tactics reach, once. It keeps only their hashes, so it suits long proofs. */
export class DepthFirst implements Search {
  readonly complete: boolean;
  nodes = 0;
  private readonly position: Position;
  private readonly tactics: Tactics;
  private readonly walker: Walker;
  private readonly seen: Seen;
  /** Pairs: a step still to try, and how many steps lead to the position that it starts from. */
  private readonly pending: List;
  /** The steps to the position now, and the journal's mark before each. */
  private readonly path: List;
  private readonly marks: List;

  constructor(position: Position, memory: Memory, tactics: Tactics) {
    this.complete = tactics.complete;
    this.position = position;
    this.tactics = tactics;
    this.walker = new Walker(position, tactics);
    this.seen = new Seen(memory);
    this.pending = new List(memory);
    this.path = new List(memory);
    this.marks = new List(memory);
  }

  advance(nodes: number): Outcome {
    const { walker, pending, path, marks } = this;
    const { board } = walker;
    const limit = this.nodes + nodes;
    if (this.nodes === 0) this.visit();
    while (!board.won) {
      if (pending.length === 0) return 'exhausted';
      if (this.nodes >= limit) return 'paused';
      const depth = pending.pop();
      const step = pending.pop();
      if (depth < marks.length) board.rewind(marks.get(depth));
      path.length = marks.length = depth;
      path.push(step);
      marks.push(board.mark);
      walker.take(step);
      this.visit();
    }
    return 'won';
  }

  line(): Move[] {
    const steps = Array.from({ length: this.path.length }, (_, depth) => this.path.get(depth));
    return movesOf(this.position, this.tactics, steps);
  }

  release(): void {
    for (const store of [this.seen, this.pending, this.path, this.marks]) store.clear();
  }

  private visit(): void {
    const { walker, tactics, pending } = this;
    const { low, high } = walker.hash();
    this.nodes++;
    if (walker.board.won || !this.seen.add(low, high) || tactics.isLost?.(walker.board)) return;
    for (let index = tactics.list(walker.board, listed, 0) - 1; index >= 0; index--) {
      pending.push(listed[index]);
      pending.push(this.path.length);
    }
  }
}
