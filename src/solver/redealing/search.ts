import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { MOST_MOVES } from '../../core/rules/legal-moves.ts';
import type { Context } from '../search/context.ts';
import type { Search, SearchStatus } from '../search/search.ts';
import type { Step } from '../search/space.ts';
import { List } from '../store/list.ts';
import { Seen } from '../store/seen.ts';
import { AT_HOME, BURIED, IN_HAND, IN_WASTE, Layout } from './layout.ts';
import { realMoves } from './moves.ts';
import { ReserveRelaxation } from './reserve-relaxation.ts';
import { takeSafeSteps } from './safe-steps.ts';
import { StepLister, type StepOrder } from './steps.ts';

/**
 * How cards come from the hand. `drawn` follows the rules. With `free` any of them can be played at any time, which is
 * the same game where one card is drawn and a relaxation where more are. It is far quicker to exhaust.
 */
export type Hand = 'drawn' | 'free';

const ROOT = -1;
/** Stands for the size of the waste in the hash of a relaxed position, which must differ from the real one's. */
const ANY_WASTE = 255;
const listed = new Int32Array(MOST_MOVES);

/**
 * A complete depth-first search of counted layouts. One that takes a wrong turn early may never come back to it, so
 * this keeps a stack for each number of cards still buried, and after each dive goes on from the next of them.
 */
export class LayoutSearch implements Search {
  complete = false;
  nodes = 0;
  private readonly position: Position;
  private readonly context: Context;
  private readonly layout: Layout;
  private readonly lister: StepLister;
  private readonly reserve: ReserveRelaxation | null;
  private readonly isFree: boolean;
  private readonly isRelaxed: boolean;
  private readonly diveNodes: number;
  private readonly seen: Seen;
  /** A frame holds the steps still to try, the first on top; then the layout, its node and how many steps are left. */
  private readonly stacks: List[] = [];
  /** Pairs: a node's parent, and the step from there. */
  private readonly tree: List;
  /** The stack in use, and the one that the dive began from. */
  private stage = 0;
  private turn = 0;
  private diveEnd = 0;
  /** The node that the layout stands on, if it has not moved since. */
  private standing: number | null = null;
  private winner: number | null = null;
  private moves: Move[] | null = null;

  constructor(position: Position, context: Context, hand: Hand, order: StepOrder) {
    this.position = position;
    this.context = context;
    this.layout = new Layout(position);
    this.isFree = hand === 'free';
    this.isRelaxed = this.isFree && this.layout.model.drawCount > 1;
    this.diveNodes = order.weights.diveNodes;
    this.lister = new StepLister(this.layout, order, this.isFree);
    this.reserve = ReserveRelaxation.holdsFor(this.layout) ? new ReserveRelaxation(this.layout) : null;
    this.seen = new Seen(context.memory);
    this.tree = new List(context.memory);
  }

  /** What a relaxed search has met is lost only if that search itself has found no win. */
  get visited(): Seen | undefined {
    return this.isRelaxed && !this.complete ? undefined : this.seen;
  }

  advance(nodes: number): SearchStatus {
    const limit = this.nodes + nodes;
    if (this.nodes === 0) {
      this.diveEnd = this.diveNodes * 2;
      this.visit(ROOT, 0);
    }
    while (this.winner === null) {
      if (!this.chooseStack()) {
        this.complete = true;
        return 'exhausted';
      }
      if (this.nodes >= limit) return 'paused';
      this.takeNextStep(this.stacks[this.stage]);
    }
    if (!this.isRelaxed) this.moves ??= this.movesOf(this.stepsTo(this.winner));
    return this.moves ? 'won' : 'exhausted';
  }

  line(): Move[] {
    return this.moves ?? [];
  }

  release(): void {
    for (const store of [this.seen, this.tree, ...this.stacks]) store.clear();
  }

  private chooseStack(): boolean {
    const { stacks } = this;
    if (this.nodes >= this.diveEnd) {
      this.diveEnd = this.nodes + this.diveNodes;
      this.turn = this.stage = this.filledFrom(this.turn + 1);
    } else if (this.stage >= stacks.length || stacks[this.stage].length === 0) this.stage = this.filledFrom(this.stage);
    return this.stage >= 0;
  }

  /** The first stack with a step to try, from that one on and round again; -1 if all are empty. */
  private filledFrom(first: number): number {
    const { stacks } = this;
    for (let tried = 0; tried < stacks.length; tried++) {
      const stage = (first + tried + stacks.length) % stacks.length;
      if (stacks[stage].length > 0) return stage;
    }
    return -1;
  }

  private takeNextStep(stack: List): void {
    const { words } = this.layout;
    const top = stack.length - 1;
    const left = stack.get(top);
    const node = stack.get(top - 1);
    const start = top - 2 - words.length;
    const count = stack.get(top - 2);
    if (this.standing !== node) stack.read(start, words);
    const step = stack.get(start - 1 - count + left);
    if (left > 1) stack.set(top, left - 1);
    else stack.length = start - count;
    this.layout.apply(step);
    this.visit(node, step);
  }

  private visit(parent: number, step: Step): void {
    const { layout, context } = this;
    const { bytes, model } = layout;
    this.nodes++;
    this.standing = null;
    takeSafeSteps(layout, this.isFree, null);
    // Every size of the waste that whole passes come back to is as good as any other.
    const isOnPass = this.isFree || bytes[IN_WASTE] % model.drawCount === 0 || bytes[IN_WASTE] === bytes[IN_HAND];
    if (!this.isNew(this.isRelaxed ? ANY_WASTE : isOnPass ? 0 : bytes[IN_WASTE])) return;
    const node = this.tree.push(parent);
    this.tree.push(step);
    if (bytes[AT_HOME] === this.position.variant.cards.length) this.winner = node;
    if (bytes[AT_HOME] > context.best.home && !this.isRelaxed) this.offerBest(node);
    if (this.winner !== null || this.reserve?.isJammed()) return;
    // Drawing on leads from here to the same cards on a whole pass. Only the first to get there need list that pass.
    const count = this.lister.list(listed, isOnPass || this.isNew(0));
    if (count > 0) this.pushFrame(node, count);
  }

  private isNew(waste: number): boolean {
    const { words } = this.layout;
    const low = words[0] ^ Math.imul(waste, 0x9e3779b1);
    const high = words[1] ^ Math.imul(waste, 0x27d4eb2f);
    return this.seen.add(low, high) && !this.context.lost.has(low, high);
  }

  private pushFrame(node: number, count: number): void {
    const { stacks, layout } = this;
    this.stage = layout.bytes[BURIED];
    while (stacks.length <= this.stage) stacks.push(new List(this.context.memory));
    const stack = stacks[this.stage];
    for (let index = count - 1; index >= 0; index--) stack.push(listed[index]);
    stack.pushAll(layout.words);
    stack.push(count);
    stack.push(node);
    stack.push(count);
    this.standing = node;
  }

  private stepsTo(node: number): Step[] {
    const { tree } = this;
    const steps: Step[] = [];
    for (let at = node; tree.get(at) !== ROOT; at = tree.get(at)) steps.push(tree.get(at + 1));
    return steps.reverse();
  }

  private offerBest(node: number): void {
    const steps = this.stepsTo(node);
    this.context.best.offer(this.layout.bytes[AT_HOME], () => this.movesOf(steps) ?? []);
  }

  private movesOf(steps: readonly Step[]): Move[] | null {
    const layout = new Layout(this.position);
    const taken: Step[] = [];
    takeSafeSteps(layout, this.isFree, taken);
    for (const step of steps) {
      layout.apply(step);
      taken.push(step);
      takeSafeSteps(layout, this.isFree, taken);
    }
    return realMoves(this.position, layout.model, taken);
  }
}
