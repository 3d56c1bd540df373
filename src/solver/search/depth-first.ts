import type { Move } from '../../core/model/move.ts';
import { MOST_MOVES } from '../../core/rules/legal-moves.ts';
import type { Position } from '../../core/model/position.ts';
import type { SearchStatus, Search } from './search.ts';
import { List } from '../store/list.ts';
import { Seen } from '../store/seen.ts';
import type { Context } from './context.ts';
import { Walker, movesOf, type SearchSpace } from './space.ts';

const listed = new Int32Array(MOST_MOVES);

/** Visits every position that the space reaches, once. It keeps only their hashes, so it suits long proofs. */
export class DepthFirst implements Search {
  readonly complete: boolean;
  readonly visited: Seen;
  nodes = 0;
  private readonly position: Position;
  private readonly space: SearchSpace;
  private readonly walker: Walker;
  private readonly context: Context;
  /** Pairs: a step still to try, and how many steps lead to the position that it starts from. */
  private readonly pending: List;
  /** The steps to the position now, and the journal's mark before each. */
  private readonly path: List;
  private readonly marks: List;

  constructor(position: Position, context: Context, space: SearchSpace) {
    const { memory } = context;
    this.context = context;
    this.complete = space.complete;
    this.position = position;
    this.space = space;
    this.walker = new Walker(position, space);
    this.visited = new Seen(memory);
    this.pending = new List(memory);
    this.path = new List(memory);
    this.marks = new List(memory);
  }

  advance(nodes: number): SearchStatus {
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
    return this.lineHere()();
  }

  release(): void {
    for (const store of [this.visited, this.pending, this.path, this.marks]) store.clear();
  }

  private lineHere(): () => Move[] {
    const { position, space, path } = this;
    const steps = Array.from({ length: path.length }, (_, depth) => path.get(depth));
    return () => movesOf(position, space, steps);
  }

  private visit(): void {
    const { walker, space, pending } = this;
    const { low, high } = walker.hash();
    this.nodes++;
    const { best, lost } = this.context;
    if (walker.board.won || !this.visited.add(low, high)) return;
    if (walker.board.home > best.home) best.offer(walker.board.home, this.lineHere());
    if (lost.has(low, high) || space.isLost?.(walker.board)) return;
    for (let index = space.list(walker.board, listed, 0) - 1; index >= 0; index--) {
      pending.push(listed[index]);
      pending.push(this.path.length);
    }
  }
}
