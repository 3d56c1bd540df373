import type { Board } from '../../core/model/board.ts';
import type { Move } from '../../core/model/move.ts';
import { MOST_MOVES } from '../../core/rules/legal-moves.ts';
import type { Position } from '../../core/model/position.ts';
import type { Outcome, Search } from '../search.ts';
import { List } from '../store/list.ts';
import { MemorySpent, type Memory } from '../store/memory.ts';
import { Seen } from '../store/seen.ts';
import { States } from '../store/states.ts';
import { Walker, movesOf, type Step, type Tactics } from '../tactics.ts';
import { Shortlist } from './shortlist.ts';

export interface Judge {
  /** Called on a position before those one step from it are scored, so that they can share work. */
  focus?(board: Board): void;
  /** A whole number; lower is better. */
  score(board: Board): number;
}

export const BEAM_SHAPE = {
  /** How many positions a layer keeps in the first round, and in each later one, in hundredths of the one before. */
  width: 16,
  growth: 170,
  /** The width of a stage's first layer, in hundredths of the others'. */
  intake: 150,
  /** How many layers may pass without a better score before a stage is left, and the last one. Each round adds one. */
  patience: 4,
  lastPatience: 12,
  /** Added to a score for each position in its layer that scored the same, and so is likely much the same. */
  sameness: 20,
  /** Added to a score if the whole layer descends from the same entry into the stage, and pro rata. */
  kinship: 50,
  /** Added to a score for each change that its step makes, so that a line does not draw more than it must. */
  effort: 0,
};

export interface BeamGuide {
  readonly shape: typeof BEAM_SHAPE;
  /** A small whole number that never rises, such as the cards left in a stock that is dealt once. */
  stage(board: Board): number;
  judge(round: number): Judge;
}

const START = -1;
const listed = new Int32Array(MOST_MOVES);

/**
 * Takes the stages in order. Within one it goes forward a step at a time, keeping the best few positions of each layer,
 * while the best steps out of the stage wait for theirs. A round that fails is followed by a wider one.
 */
export class Beam implements Search {
  readonly complete = false;
  nodes = 0;
  private readonly position: Position;
  private readonly memory: Memory;
  private readonly tactics: Tactics;
  private readonly guide: BeamGuide;
  private readonly walker: Walker;
  private readonly seen: Seen;
  /** By node: the state that it leaves, and its step. */
  private readonly parents: List;
  private readonly steps: List;
  /** By state: the node that reached it, and the state by which its line entered its stage. */
  private readonly states: States;
  private readonly origins: List;
  private readonly entries: List;
  /** The nodes still to expand in this layer, the best last. */
  private readonly layer: List;
  /** By stage, the nodes of its next layer. */
  private shortlists: (Shortlist | undefined)[] = [];
  private judge: Judge;
  private round = 0;
  private width: number;
  private stage = 0;
  private best = Infinity;
  private idleLayers = 0;
  /** Whether this round has passed anything over, so that a wider one could do better. */
  private leftOut = false;
  private isFirstLayer = false;
  private winner: number | null = null;

  constructor(position: Position, memory: Memory, tactics: Tactics, guide: BeamGuide) {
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
    this.entries = new List(memory);
    this.layer = new List(memory);
    this.judge = guide.judge(0);
    this.width = guide.shape.width;
  }

  advance(nodes: number): Outcome {
    const limit = this.nodes + nodes;
    if (this.nodes === 0) this.begin();
    try {
      while (this.winner === null) {
        if (this.nodes >= limit) return 'paused';
        if (this.layer.length > 0) this.visit(this.layer.pop());
        else if (this.nextLayer()) continue;
        else if (this.leftOut) this.restart(this.guide.shape.growth / 100);
        else return 'exhausted';
      }
      return 'won';
    } catch (error) {
      if (!(error instanceof MemorySpent) || this.width < 2) throw error;
      this.restart(1 / 2);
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
    const { seen, states, parents, steps, origins, entries, layer, shortlists } = this;
    for (const store of [seen, states, parents, steps, origins, entries, layer, ...shortlists]) store?.clear();
    this.shortlists = [];
  }

  private restart(growth: number): void {
    if (this.states.size > 0) this.states.load(0, this.walker.board);
    this.release();
    this.width *= growth;
    this.judge = this.guide.judge(++this.round);
    this.begin();
  }

  private begin(): void {
    const { walker } = this;
    this.nodes++;
    this.leftOut = false;
    this.enter(this.guide.stage(walker.board));
    const { low, high } = walker.hash();
    this.seen.add(low, high);
    if (walker.board.won) this.winner = START;
    else this.expand(START, 0);
  }

  private enter(stage: number): void {
    this.shortlists[stage + 1]?.clear();
    this.stage = stage;
    this.best = Infinity;
    this.idleLayers = 0;
  }

  private nextLayer(): boolean {
    const { patience, lastPatience } = this.guide.shape;
    for (; this.stage >= 0; this.enter(this.stage - 1)) {
      const shortlist = this.shortlists[this.stage];
      if (!shortlist || shortlist.size === 0) continue;
      this.idleLayers = shortlist.best < this.best ? 0 : this.idleLayers + 1;
      this.isFirstLayer = this.best === Infinity;
      this.best = Math.min(this.best, shortlist.best);
      if (this.idleLayers > (this.stage === 0 ? lastPatience : patience) + this.round) {
        this.leftOut = true;
        continue;
      }
      this.leftOut ||= shortlist.isFull;
      shortlist.drain(this.layer);
      shortlist.room = Math.round(this.width);
      return true;
    }
    return false;
  }

  private visit(node: number): void {
    this.states.load(this.parents.get(node), this.walker.board);
    this.walker.take(this.steps.get(node));
    this.nodes++;
    this.expand(node, this.isFirstLayer ? this.states.size : this.entries.get(this.parents.get(node)));
  }

  private expand(node: number, entry: number): void {
    const { walker, judge, guide } = this;
    const { board } = walker;
    const state = this.states.save(board);
    this.origins.push(node);
    this.entries.push(entry);
    if (this.tactics.isLost?.(board)) return;
    judge.focus?.(board);
    const { mark } = board;
    const count = this.tactics.list(board, listed, 0);
    for (let index = 0; index < count && this.winner === null; index++) {
      walker.take(listed[index]);
      this.nodes++;
      if (board.won) this.winner = this.record(state, listed[index]);
      else {
        const shortlist = this.shortlistFor(guide.stage(board));
        const score = judge.score(board) + guide.shape.effort * (board.mark - mark);
        if (shortlist.admits(score, entry)) {
          const { low, high } = walker.hash();
          if (this.seen.add(low, high)) shortlist.add(score, entry, this.record(state, listed[index]));
        }
      }
      board.rewind(mark);
    }
  }

  private shortlistFor(stage: number): Shortlist {
    const { intake, sameness, kinship } = this.guide.shape;
    return (this.shortlists[stage] ??= new Shortlist(
      this.memory,
      Math.round((this.width * intake) / 100),
      sameness,
      kinship,
    ));
  }

  private record(state: number, step: Step): number {
    this.steps.push(step);
    return this.parents.push(state);
  }
}
