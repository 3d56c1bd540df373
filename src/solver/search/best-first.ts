import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { MOST_MOVES } from '../../core/rules/legal-moves.ts';
import { List } from '../store/list.ts';
import type { Memory } from '../store/memory.ts';
import { Queue } from '../store/queue.ts';
import type { Seen } from '../store/seen.ts';
import type { Context } from './context.ts';
import type { Heuristic, Stage } from './heuristic.ts';
import type { Search, SearchStatus } from './search.ts';
import type { SearchSpace } from './space.ts';
import { ROOT, SearchTree } from './tree.ts';

/** These change the order of the search, never what is searched. */
export interface BestFirstOrder {
  readonly heuristic: Heuristic;
  /** Each stage has a queue, and they are served in turn. */
  readonly stage: Stage;
  /** Added to a score for each step taken from the start. */
  readonly stepCost?: number;
  /** Added to a score for each position already expanded that descends from the same entry into its stage. */
  readonly crowding?: number;
}

const listed = new Int32Array(MOST_MOVES);

/** Always expands the position with the best score in the stage whose turn it is. */
export class BestFirst implements Search {
  readonly complete: boolean;
  readonly visited: Seen;
  nodes = 0;
  private readonly memory: Memory;
  private readonly space: SearchSpace;
  private readonly heuristic: Heuristic;
  private readonly stage: Stage;
  private readonly stepCost: number;
  private readonly crowding: number;
  private readonly tree: SearchTree;
  private readonly queues: (Queue | undefined)[] = [];
  /** By state: its depth, and how many states have it as their entry. */
  private readonly depths: List;
  private readonly crowds: List;
  private turn = 0;
  private winner: number | null = null;

  constructor(position: Position, context: Context, space: SearchSpace, order: BestFirstOrder) {
    this.complete = space.complete;
    this.memory = context.memory;
    this.space = space;
    this.heuristic = order.heuristic;
    this.stage = order.stage;
    this.stepCost = order.stepCost ?? 0;
    this.crowding = order.crowding ?? 0;
    this.tree = new SearchTree(position, context, space);
    this.visited = this.tree.seen;
    this.depths = new List(this.memory);
    this.crowds = new List(this.memory);
  }

  advance(nodes: number): SearchStatus {
    const limit = this.nodes + nodes;
    if (this.nodes === 0) this.begin();
    while (this.winner === null) {
      if (this.nodes >= limit) return 'paused';
      if (!this.serve()) return 'exhausted';
    }
    return 'won';
  }

  line(): Move[] {
    return this.tree.lineTo(this.winner ?? ROOT)();
  }

  release(): void {
    this.tree.release();
    for (const store of [this.depths, this.crowds, ...this.queues]) store?.clear();
  }

  private begin(): void {
    this.nodes++;
    if (this.tree.walker.board.won) this.winner = ROOT;
    else if (this.tree.isNew()) this.expand(ROOT, 0, 0);
  }

  /** Expands the best node of the next stage that has one. */
  private serve(): boolean {
    const { queues, tree } = this;
    for (let tried = 0; tried < queues.length; tried++) {
      this.turn = (this.turn === 0 ? queues.length : this.turn) - 1;
      const queue = queues[this.turn];
      if (!queue || queue.size === 0) continue;
      const node = queue.pop();
      const parent = tree.parentOf(node);
      tree.goToParent(node);
      const entry = this.stage(tree.walker.board) === this.turn ? tree.entryOf(parent) : tree.nextState;
      tree.descend(node);
      this.expand(node, this.depths.get(parent) + 1, entry);
      return true;
    }
    return false;
  }

  private expand(node: number, depth: number, entry: number): void {
    const { tree, space, heuristic, crowds } = this;
    const { walker } = tree;
    const { board } = walker;
    if (space.isLost?.(board)) {
      this.nodes++;
      return;
    }
    const state = tree.addState(node, entry);
    this.depths.push(depth);
    crowds.push(0);
    crowds.set(entry, crowds.get(entry) + 1);
    const crowding = this.crowding * crowds.get(entry);
    const travel = this.stepCost * depth;
    const ownStage = this.stage(board);
    heuristic.focus?.(board);
    const { mark } = board;
    const count = space.list(board, listed, 0);
    for (let index = 0; index < count && this.winner === null; index++) {
      walker.take(listed[index]);
      this.nodes++;
      if (board.won) this.winner = tree.addNode(state, listed[index]);
      else if (tree.isNew()) {
        const stage = this.stage(board);
        const score = heuristic.score(board) + travel + (stage === ownStage ? crowding : 0);
        (this.queues[stage] ??= new Queue(this.memory)).push(score | 0, tree.addNode(state, listed[index]));
      }
      board.rewind(mark);
    }
  }
}
