import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { List } from '../store/list.ts';
import { Seen } from '../store/seen.ts';
import { States } from '../store/states.ts';
import type { Context } from './context.ts';
import { Walker, movesOf, type SearchSpace, type Step } from './space.ts';

export const ROOT = -1;

/**
 * What a beam or a best-first search has found. A node is a step from a state, and a state is a position that has been
 * expanded. Only states are stored whole, since most nodes are never expanded.
 */
export class SearchTree {
  readonly walker: Walker;
  readonly seen: Seen;
  private readonly position: Position;
  private readonly context: Context;
  private readonly space: SearchSpace;
  /** By node: the state that it leaves, and its step. */
  private readonly parents: List;
  private readonly steps: List;
  /** By state: its cards, the node that reached it, and the state by which its line entered its stage. */
  private readonly states: States;
  private readonly origins: List;
  private readonly entries: List;

  constructor(position: Position, context: Context, space: SearchSpace) {
    const { memory } = context;
    this.position = position;
    this.context = context;
    this.space = space;
    this.walker = new Walker(position, space);
    this.seen = new Seen(memory);
    this.parents = new List(memory);
    this.steps = new List(memory);
    this.states = new States(position.variant, memory);
    this.origins = new List(memory);
    this.entries = new List(memory);
  }

  /** The number that the next state will have. */
  get nextState(): number {
    return this.states.size;
  }

  parentOf(node: number): number {
    return this.parents.get(node);
  }

  entryOf(state: number): number {
    return this.entries.get(state);
  }

  isSeen(): boolean {
    const { low, high } = this.walker.hash();
    return this.seen.has(low, high);
  }

  /** Notes the walker's position, and returns whether it is neither met before nor known to be lost. */
  isNew(): boolean {
    const { low, high } = this.walker.hash();
    return this.seen.add(low, high) && !this.context.lost.has(low, high);
  }

  addNode(state: number, step: Step): number {
    this.steps.push(step);
    return this.parents.push(state);
  }

  /** Stores the walker's position, which that node reached. */
  addState(node: number, entry: number): number {
    this.origins.push(node);
    this.entries.push(entry);
    return this.states.save(this.walker.board);
  }

  /** Sets the walker on the state that the node leaves. */
  goToParent(node: number): void {
    this.states.load(this.parents.get(node), this.walker.board);
  }

  /** Takes the node's step, from its parent. */
  descend(node: number): void {
    this.walker.take(this.steps.get(node));
    const { home } = this.walker.board;
    if (home > this.context.best.home) this.context.best.offer(home, this.lineTo(node));
  }

  lineTo(node: number): () => Move[] {
    const { position, space } = this;
    const steps: Step[] = [];
    for (let at = node; at !== ROOT; at = this.origins.get(this.parents.get(at))) steps.push(this.steps.get(at));
    steps.reverse();
    return () => movesOf(position, space, steps);
  }

  release(): void {
    for (const store of [this.seen, this.parents, this.steps, this.states, this.origins, this.entries]) store.clear();
  }
}
