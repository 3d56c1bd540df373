// A card need not go to a cell until the pile that it leaves is used. Any win can put that move off until then, since a
// cell that stays empty does no harm; and if the card itself moves on first, it can go there straight from its pile. So
// each step here is one move to a foundation or the tableau, after just the digging that it needs at its two ends.
// Positions with cards in cells for no purpose are never met.

import type { Board } from '../../core/model/board.ts';
import { FACES, faceOf, type Face } from '../../core/model/card.ts';
import { destinationOf, makeMove, sourceOf } from '../../core/model/move.ts';
import { builds } from '../../core/rules/build.ts';
import type { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { runLength } from '../../core/rules/refusal.ts';
import { NO_PILE, type Variant } from '../../core/rules/variant.ts';
import { forceLikelySafeMoves } from '../pruning/safe-moves.ts';
import type { SearchSpace, Step, Walker } from '../search/space.ts';
import { SUPERMOVE, playStep } from './step.ts';

// Beside its move, a step holds how many cards are dug from above the card and from above its base.
const FROM_SHIFT = 20;
const TO_SHIFT = 23;
const MOST_CELLS = 7;
const MOST_PILES = 12;

/** It assumes that cards move singly, that any card fills a gap, and that nothing moves but by the player's hand. */
export function digsIntoCells({ rules }: Variant): boolean {
  const { cells, stock, reserve, foundationMoves, tableau } = rules;
  return (
    cells > 0 &&
    cells <= MOST_CELLS &&
    stock === null &&
    reserve === 0 &&
    foundationMoves === 'none' &&
    tableau.take === 'exposed' &&
    tableau.gap === 'any' &&
    tableau.deal.length <= MOST_PILES &&
    !tableau.closedOnBase
  );
}

/** Moves that many cards from a pile to cells, and returns the cell that took the one at that depth. */
function dig(walker: Walker, pile: number, count: number, depth: number): number {
  const { sizes, variant } = walker.board;
  let found = NO_PILE;
  for (let index = 0, dug = 0; dug < count; index++) {
    const cell = variant.cellPiles[index];
    if (sizes[cell] > 0) continue;
    walker.make(makeMove(pile, cell));
    if (dug++ === depth) found = cell;
  }
  return found;
}

// The cards within reach, chained by face. Entry 0 ends a chain.
const firstSource = new Uint8Array(FACES);
const nextSource = new Uint8Array(128);
const sourceFaces = new Uint8Array(128);
const sourcePiles = new Uint8Array(128);
const sourceDepths = new Uint8Array(128);

export class CellSpace implements SearchSpace {
  readonly complete: boolean;
  private readonly homes: FoundationIndex;
  private steps: Int32Array = new Int32Array(0);
  private end = 0;
  private sources = 0;
  private emptyCells = 0;

  /** Unless it is `complete`, it digs for no move to a gap. There are a great many of those, and few are of use. */
  constructor(homes: FoundationIndex, complete: boolean) {
    this.homes = homes;
    this.complete = complete;
  }

  force(walker: Walker): void {
    forceLikelySafeMoves(walker, this.homes);
  }

  play(walker: Walker, step: Step): void {
    if (step & SUPERMOVE) return playStep(walker, step);
    const from = sourceOf(step);
    const to = destinationOf(step);
    const depth = (step >> FROM_SHIFT) & MOST_CELLS;
    const cell = dig(walker, to, (step >> TO_SHIFT) & MOST_CELLS, depth);
    if (from !== to) dig(walker, from, depth, depth);
    walker.make(makeMove(from === to ? cell : from, to));
  }

  list(board: Board, steps: Int32Array, start: number): number {
    const { sizes, variant } = board;
    this.steps = steps;
    this.end = start;
    this.homes.survey(board);
    this.gatherSources(board);
    let gap = NO_PILE;
    let gaps = 0;
    for (const to of variant.tableauPiles) {
      if (sizes[to] > 0) this.listOnto(board, to);
      else if (gaps++ === 0) gap = to;
    }
    if (gap !== NO_PILE) this.listIntoGap(board, gap);
    for (const from of variant.tableauPiles) if (sizes[from] > 1) this.listSupermoves(board, from, gap, gaps);
    for (let source = 1; source <= this.sources; source++) firstSource[sourceFaces[source]] = 0;
    return this.end;
  }

  private gatherSources(board: Board): void {
    const { sizes, variant } = board;
    this.sources = this.emptyCells = 0;
    for (const cell of variant.cellPiles) {
      if (sizes[cell] === 0) this.emptyCells++;
      else this.addSource(faceOf(board.exposed(cell)), cell, 0);
    }
    for (const pile of variant.tableauPiles) {
      for (let depth = 0; depth <= this.emptyCells && depth < sizes[pile]; depth++) {
        this.addSource(faceOf(board.cardAt(pile, sizes[pile] - 1 - depth)), pile, depth);
      }
    }
  }

  private addSource(face: Face, pile: number, depth: number): void {
    const { homes } = this;
    const source = ++this.sources;
    sourceFaces[source] = face;
    sourcePiles[source] = pile;
    sourceDepths[source] = depth;
    nextSource[source] = firstSource[face];
    firstSource[face] = source;
    if (homes.places[face] > 0) this.steps[this.end++] = makeMove(pile, homes.first[face]) | (depth << FROM_SHIFT);
  }

  /** A card may go back to its own pile, once more has been dug from under it. */
  private offer(source: number, to: number, dug: number): void {
    const from = sourcePiles[source];
    const depth = sourceDepths[source];
    if (from === to ? depth + 1 >= dug : depth + dug > this.emptyCells) return;
    this.steps[this.end++] = makeMove(from, to) | (depth << FROM_SHIFT) | (dug << TO_SHIFT);
  }

  private listOnto(board: Board, to: number): void {
    const size = board.sizes[to];
    for (let dug = 0; dug <= this.emptyCells && dug < size; dug++) {
      const faces = board.variant.build.followers[faceOf(board.cardAt(to, size - 1 - dug))];
      for (let index = 0; index < faces.length; index++) {
        for (let source = firstSource[faces[index]]; source !== 0; source = nextSource[source])
          this.offer(source, to, dug);
      }
    }
    if (size > this.emptyCells || !this.complete) return;
    for (let source = 1; source <= this.sources; source++) this.offer(source, to, size);
  }

  /** Gaps are alike, and a pile's only card gains nothing by going to one. */
  private listIntoGap({ sizes, variant }: Board, gap: number): void {
    for (let source = 1; source <= this.sources; source++) {
      const from = sourcePiles[source];
      if (sizes[from] === 1 && variant.piles[from].kind === 'tableau') continue;
      if (this.complete || sourceDepths[source] === 0) this.offer(source, gap, 0);
    }
  }

  private listSupermoves(board: Board, from: number, gap: number, gaps: number): void {
    const { sizes, variant } = board;
    const count = runLength(board, from, variant.build);
    const capacity = (this.emptyCells + 1) << gaps;
    if (count < 2 || count > capacity) return;
    const head = board.cardAt(from, sizes[from] - count);
    for (const to of variant.tableauPiles) {
      const fits =
        sizes[to] > 0
          ? to !== from && builds(variant.build, board.exposed(to), head)
          : to === gap && count < sizes[from] && count * 2 <= capacity;
      if (fits) this.steps[this.end++] = makeMove(from, to, count) | SUPERMOVE;
    }
  }
}
