import { Board } from '../core/model/board.ts';
import { Hasher } from '../core/model/hash.ts';
import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { apply } from '../core/rules/apply.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { carryOver } from './lines/carry-over.ts';
import { wins } from './lines/wins.ts';
import type { Win } from './search/context.ts';
import { Memory, MemorySpent } from './store/memory.ts';
import { Seen } from './store/seen.ts';

const DEFAULT_MEMORY_MB = 32;
const MOST_WINS = 400;
/** How many of the nearest wins are carried over, and how many moves may lead back to a known line. */
const WINS_TRIED = 3;
const REJOIN_MOVES = 2;

/** How many cards lie in the same place, with the same cards beneath them. */
function likeness(one: Position, other: Position): number {
  let same = one.rotations === other.rotations ? 1 : 0;
  for (const [pile, cards] of one.piles.entries()) {
    for (let index = 0; index < cards.length && cards[index] === other.piles[pile][index]; index++) same++;
  }
  return same;
}

/**
 * What has been proved about the positions of one deal under one choice of rules, kept from search to search. The same
 * deal with its unseen cards shuffled is another deal, and needs another of these.
 */
export class Knowledge {
  /** The hashes of lost positions. When its memory is full it starts again. */
  readonly lost: Seen;
  private readonly wins: Win[] = [];
  /** By the hash of each position on a winning line: the line, and how many of its moves lead there. */
  private readonly onLine = new Map<number, { readonly win: Win; readonly played: number }>();

  constructor(memoryMb = DEFAULT_MEMORY_MB) {
    this.lost = new Seen(new Memory(memoryMb));
  }

  /** A line that does not win is ignored. */
  addWin(position: Position, moves: readonly Move[]): void {
    if (!wins(position, moves)) return;
    if (this.wins.length === MOST_WINS) this.forget(this.wins.splice(0, MOST_WINS / 2));
    const win = { position, moves };
    const board = new Board(position);
    const hasher = new Hasher(board, 'in place');
    this.wins.push(win);
    for (const [played, move] of moves.entries()) {
      const key = hasher.key();
      const known = this.onLine.get(key);
      if (!known || known.win.moves.length - known.played > moves.length - played)
        this.onLine.set(key, { win, played });
      apply(board, move);
    }
  }

  /** The loss must have been proved: nothing here can check it. */
  addLoss(position: Position): void {
    const hasher = new Hasher(new Board(position));
    hasher.update();
    this.record(() => this.lost.add(hasher.low, hasher.high));
  }

  /** Takes in what a search reached from a position that has been proved lost. */
  addLosses(visited: Seen): void {
    this.record(() => this.lost.addAll(visited));
  }

  isLost(position: Position): boolean {
    const hasher = new Hasher(new Board(position));
    hasher.update();
    return this.lost.has(hasher.low, hasher.high);
  }

  /** A winning line made from the known ones without a search: by rejoining one, or by carrying one over. */
  winFrom(position: Position): Move[] | null {
    if (this.wins.length === 0) return null;
    const board = new Board(position);
    const hasher = new Hasher(board, 'in place');
    let moves = this.rejoin(board, hasher, 0);
    for (const win of this.nearestWins(position)) moves ??= carryOver(win.position, win.moves, position);
    for (let depth = 1; depth <= REJOIN_MOVES; depth++) moves ??= this.rejoin(board, hasher, depth);
    return moves && wins(position, moves) ? moves : null;
  }

  /** The few wins whose positions are most like this one, the nearest first. */
  nearestWins(position: Position): Win[] {
    const scored = this.wins.map((win) => ({ win, score: likeness(win.position, position) }));
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, WINS_TRIED)
      .map(({ win }) => win);
  }

  private rejoin(board: Board, hasher: Hasher, depth: number): Move[] | null {
    if (depth === 0) {
      const known = this.onLine.get(hasher.key());
      return known ? known.win.moves.slice(known.played) : null;
    }
    const { mark } = board;
    for (const move of legalMoves(board)) {
      apply(board, move);
      const rest = this.rejoin(board, hasher, depth - 1);
      board.rewind(mark);
      if (rest) return [move, ...rest];
    }
    return null;
  }

  private forget(old: readonly Win[]): void {
    const gone = new Set(old);
    for (const [key, { win }] of this.onLine) if (gone.has(win)) this.onLine.delete(key);
  }

  /** The newest proof is the likeliest to help the next, so the older ones make way for as much of it as fits. */
  private record(add: () => unknown): void {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        add();
        return;
      } catch (error) {
        if (!(error instanceof MemorySpent)) throw error;
        if (attempt === 0) this.lost.clear();
      }
    }
  }
}
