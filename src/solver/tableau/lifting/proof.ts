import type { Board } from '../../../core/model/board.ts';
import type { Move } from '../../../core/model/move.ts';
import type { Search, SearchStatus } from '../../search/search.ts';
import { List } from '../../store/list.ts';
import type { Memory } from '../../store/memory.ts';
import { Seen } from '../../store/seen.ts';
import { LiftingRelaxation } from './relaxation.ts';
import { StubbornSet } from './stubborn-set.ts';

/** Searches the relaxation depth first. If that is lost, so is the game. If it is won, nothing has been learnt. */
export class LiftingProof implements Search {
  complete = false;
  nodes = 0;
  private readonly game: LiftingRelaxation;
  private readonly stubborn: StubbornSet;
  private readonly seen: Seen;
  /** The states still to expand. */
  private readonly pending: List;
  private readonly key = { low: 0, high: 0 };
  private readonly parent = new Int32Array(3);

  constructor(board: Board, memory: Memory) {
    this.game = new LiftingRelaxation(board);
    this.stubborn = new StubbornSet(this.game);
    this.seen = new Seen(memory);
    this.pending = new List(memory);
  }

  advance(nodes: number): SearchStatus {
    const { game, pending, parent } = this;
    const limit = this.nodes + nodes;
    if (this.nodes === 0) this.offer();
    while (pending.length > 0) {
      if (this.nodes >= limit) return 'paused';
      pending.length -= parent.length;
      pending.read(pending.length, game.state);
      if (game.isWon) return 'exhausted';
      pending.read(pending.length, parent);
      for (const action of this.stubborn.smallest()) {
        for (let word = 0; word < parent.length; word++) game.state[word] = parent[word];
        game.take(action);
        this.offer();
      }
    }
    this.complete = true;
    return 'exhausted';
  }

  line(): Move[] {
    return [];
  }

  release(): void {
    this.seen.clear();
    this.pending.clear();
  }

  private offer(): void {
    const { game, key } = this;
    this.nodes++;
    game.hash(key);
    if (this.seen.add(key.low, key.high)) this.pending.pushAll(game.state);
  }
}
