// The two cards of one rank and colour play alike until one of them goes home. So positions that differ only in which of
// the two lies where share a hash, and a hard deal shrinks tenfold or more.
//
// A win that is found is real, since the search makes real moves. A loss is real if it never mattered which was which:
// whatever is won from one position of a hash is then won, move for move, from the one that was searched. If it did
// matter, the search starts again and tells those pairs apart.

import { HEARTS, type Face } from '../../../core/model/card.ts';
import type { Move } from '../../../core/model/move.ts';
import type { Search, SearchStatus } from '../../search/search.ts';
import type { Seen } from '../../store/seen.ts';

/** A set of pairs of twins, with a bit at the lower face of each. */
export type Pairs = number;

export const ACES_AND_TWOS: Pairs = 0x60006;

export function twinOf(face: Face): Face {
  return face ^ 48;
}

export function lowerTwin(face: Face): Face {
  return face >= HEARTS << 4 ? twinOf(face) : face;
}

/** What one search tells apart, and what it has found that it should have. */
export class Twins {
  readonly apart: Pairs;
  confused: Pairs = 0;

  constructor(apart: Pairs) {
    this.apart = apart;
  }

  isApart(face: Face): boolean {
    return ((this.apart >> lowerTwin(face)) & 1) === 1;
  }
}

/** A search that merges twins. It proves nothing, even of the positions that it met, if it has confused any. */
export class MergedSearch implements Search {
  complete = false;
  private readonly search: Search;
  private readonly twins: Twins;

  constructor(search: Search, twins: Twins) {
    this.search = search;
    this.twins = twins;
  }

  get nodes(): number {
    return this.search.nodes;
  }

  get visited(): Seen | undefined {
    return this.complete ? this.search.visited : undefined;
  }

  advance(nodes: number): SearchStatus {
    const status = this.search.advance(nodes);
    this.complete = status === 'exhausted' && this.search.complete && this.twins.confused === 0;
    return status;
  }

  line(): Move[] {
    return this.search.line();
  }

  release(): void {
    this.search.release();
  }
}
