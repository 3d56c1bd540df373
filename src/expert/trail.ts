import { COLLECTED } from '../core/model/journal.ts';
import type { Move } from '../core/model/move.ts';
import { KeySet } from '../core/play/key-set.ts';
import { apply } from '../core/rules/apply.ts';
import { WON } from './value/evaluator.ts';
import type { Value } from './value/network.ts';
import type { World } from './world.ts';

/** A line, held as its last step and the line before that. A step is a move, or a series that is no use unfinished. */
export interface Node {
  readonly before: Node | null;
  readonly step: readonly Move[];
  readonly depth: number;
  readonly mark: number;
  /** The keys of the positions of its last step, unless that can never be taken back. */
  readonly passed: readonly number[];
  readonly value: Value;
  /** For a line that ends, the best score of those that play on past it. */
  score: number;
  /** Where the line has ended, if it has. It may play on past that with the cards already known. */
  end: Node | null;
}

export function movesOf(node: Node): Move[] {
  return node.before ? [...movesOf(node.before), ...node.step] : [];
}

/** Takes a world's board from one line of a search to another, and knows which positions it has met. */
export class Trail {
  readonly root: Node;
  private readonly world: World;
  private readonly trodden: ReadonlySet<number> | null;
  private readonly met = new KeySet();
  /** The line on the board, by depth. */
  private readonly path: Node[];
  private depth = 0;

  constructor(world: World, trodden: ReadonlySet<number> | null) {
    const { board, hasher } = world;
    this.world = world;
    this.trodden = trodden;
    this.root = {
      before: null,
      step: [],
      depth: 0,
      mark: board.mark,
      passed: [hasher.key()],
      value: WON,
      score: -Infinity,
      end: null,
    };
    this.path = [this.root];
  }

  /** Whether the game has been in the board's position, and must not be again. */
  get isTrodden(): boolean {
    return this.trodden?.has(this.world.hasher.key()) ?? false;
  }

  goTo(node: Node): void {
    const { board } = this.world;
    if (node.before && (node.depth > this.depth || this.path[node.depth] !== node)) {
      this.goTo(node.before);
      for (const move of node.step) apply(board, move);
      this.path[node.depth] = node;
    } else board.rewind(node.mark);
    this.depth = node.depth;
  }

  /** Makes the step, and returns the keys of its positions; null if one leads back, or a move spoils the next. */
  make(from: Node, step: readonly Move[]): number[] | null {
    const { board, hasher } = this.world;
    const passed: number[] = [];
    for (const move of step) {
      // A run that goes home by itself takes away the base that the next move needed.
      if (board.changedBy(COLLECTED, from.mark)) return null;
      apply(board, move);
      const key = hasher.key();
      if (this.trodden?.has(key)) return null;
      for (let node: Node | null = from; node; node = node.before) if (node.passed.includes(key)) return null;
      passed.push(key);
    }
    return passed;
  }

  /** Notes the board's position, and says whether it was met for the first time. */
  isNew(): boolean {
    const { hasher } = this.world;
    hasher.update();
    return this.met.add(hasher.low, hasher.high) && !this.isTrodden;
  }
}
