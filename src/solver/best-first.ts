import type { Board } from '../core/model/board.ts';
import type { Move } from '../core/model/move.ts';
import { MOST_MOVES } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import type { Outcome, Search } from './search.ts';
import { List } from './store/list.ts';
import { MemorySpent, type Memory } from './store/memory.ts';
import { Queue } from './store/queue.ts';
import { Seen } from './store/seen.ts';
import { States } from './store/states.ts';
import { Walker, movesOf, type Step, type Tactics } from './tactics.ts';

/** Steers a best-first search. It changes the order of the search, never what is searched. */
export interface Guide {
  /** Lower is better. Only the whole part counts, and only against scores of the same stage. */
  score(board: Board): number;
  /** A small whole number, such as the rotations left. Each stage has a queue, and they are served in turn. */
  stage(board: Board): number;
  /** Added to a score for each step taken from the start. */
  readonly stepCost?: number;
  /** Added to a score for each position already expanded that descends from the same entry into its stage. */
  readonly crowding?: number;
  /** Starts afresh after `nodes`, then after `growth` times as many, and so on; also when memory runs out. */
  readonly restarts?: { readonly nodes: number; readonly growth: number };
  /** Called before each round, counted from 0, so that the scores can differ. */
  begin?(round: number): void;
}

const START = -1;
const listed = new Int32Array(MOST_MOVES);

/** A node is a step from an expanded position. Only expanded positions are stored whole. */
export class BestFirst implements Search {
  readonly complete: boolean;
  nodes = 0;
  private readonly position: Position;
  private readonly memory: Memory;
  private readonly tactics: Tactics;
  private readonly guide: Guide;
  private readonly walker: Walker;
  private readonly seen: Seen;
  private readonly queues: (Queue | undefined)[] = [];
  /** By node: the state that it leaves, and its step. */
  private readonly parents: List;
  private readonly steps: List;
  /** By state: its node, its depth, the state by which its line entered its stage, and how many share that entry. */
  private readonly states: States;
  private readonly origins: List;
  private readonly depths: List;
  private readonly entries: List;
  private readonly crowds: List;
  private round = 0;
  private roundEnd = 0;
  private turn = 0;
  private winner: number | null = null;

  constructor(position: Position, memory: Memory, tactics: Tactics, guide: Guide) {
    this.complete = tactics.complete;
    this.position = position;
    this.memory = memory;
    this.tactics = tactics;
    this.guide = guide;
    this.walker = new Walker(position, tactics);
    this.seen = new Seen(memory);
    this.states = new States(position.variant, memory);
    this.parents = new List(memory);
    this.steps = new List(memory);
    this.origins = new List(memory);
    this.depths = new List(memory);
    this.entries = new List(memory);
    this.crowds = new List(memory);
  }

  advance(nodes: number): Outcome {
    const limit = this.nodes + nodes;
    if (this.nodes >= this.roundEnd) this.begin();
    try {
      while (this.winner === null) {
        if (this.nodes >= limit) return 'paused';
        if (!this.serve()) return 'exhausted';
      }
      return 'won';
    } catch (error) {
      if (!(error instanceof MemorySpent && this.guide.restarts)) throw error;
      this.begin();
      return 'paused';
    }
  }

  line(): Move[] {
    const steps: Step[] = [];
    for (let node = this.winner ?? START; node !== START; node = this.origins.get(this.parents.get(node))) {
      steps.push(this.steps.get(node));
    }
    return movesOf(this.position, this.tactics, steps.reverse());
  }

  release(): void {
    const { seen, states, parents, steps, origins, depths, entries, crowds, queues } = this;
    for (const store of [seen, states, parents, steps, origins, depths, entries, crowds, ...queues]) store?.clear();
  }

  private begin(): void {
    const { walker, guide } = this;
    if (this.states.size > 0) this.states.load(0, walker.board);
    this.release();
    this.nodes++;
    this.roundEnd = guide.restarts ? this.nodes + guide.restarts.nodes * guide.restarts.growth ** this.round : Infinity;
    guide.begin?.(this.round++);
    const { low, high } = walker.hash();
    this.seen.add(low, high);
    if (walker.board.won) this.winner = START;
    else this.expand(START, 0, 0);
  }

  /** Expands the best node of the next stage that has one. */
  private serve(): boolean {
    const { queues, walker, guide } = this;
    for (let tried = 0; tried < queues.length; tried++) {
      this.turn = (this.turn === 0 ? queues.length : this.turn) - 1;
      const queue = queues[this.turn];
      if (!queue || queue.size === 0) continue;
      const node = queue.pop();
      const parent = this.parents.get(node);
      this.states.load(parent, walker.board);
      const entry = guide.stage(walker.board) === this.turn ? this.entries.get(parent) : this.states.size;
      walker.take(this.steps.get(node));
      this.expand(node, this.depths.get(parent) + 1, entry);
      return true;
    }
    return false;
  }

  private expand(node: number, depth: number, entry: number): void {
    const { walker, tactics, guide, crowds } = this;
    const { board } = walker;
    if (tactics.isLost?.(board)) {
      this.nodes++;
      return;
    }
    const state = this.states.save(board);
    this.origins.push(node);
    this.depths.push(depth);
    this.entries.push(entry);
    crowds.push(0);
    crowds.set(entry, crowds.get(entry) + 1);
    const crowding = (guide.crowding ?? 0) * crowds.get(entry);
    const travel = (guide.stepCost ?? 0) * depth;
    const ownStage = guide.stage(board);
    const { mark } = board;
    const count = tactics.list(board, listed, 0);
    for (let index = 0; index < count && this.winner === null; index++) {
      walker.take(listed[index]);
      this.nodes++;
      const { low, high } = walker.hash();
      if (board.won || this.seen.add(low, high)) {
        const child = this.parents.push(state);
        this.steps.push(listed[index]);
        if (board.won) this.winner = child;
        else {
          const stage = guide.stage(board);
          const score = guide.score(board) + travel + (stage === ownStage ? crowding : 0);
          (this.queues[stage] ??= new Queue(this.memory)).push(score | 0, child);
        }
      }
      board.rewind(mark);
    }
  }
}
