import { apply } from '../rules/apply.ts';
import type { Board } from '../model/board.ts';
import { Hasher } from '../model/hash.ts';
import { COLLECTED } from '../model/journal.ts';
import { hasRedeals } from '../rules/facts.ts';
import { KeySet } from './key-set.ts';
import { emptyLine, longerLine, type Line } from './line.ts';
import { DRAW, isCardMove, makeMove, type Move } from '../model/move.ts';
import { MOST_MOVES, listMoves } from '../rules/legal-moves.ts';
import { LEGAL } from '../rules/refusal-codes.ts';
import { drawRefusal, dropRefusal } from '../rules/refusal.ts';
import type { Variant } from '../rules/variant.ts';
import { sourcesOf } from './questions.ts';
import * as scopes from './scopes.ts';

const moves = new Int32Array(MOST_MOVES);

/** A move within a series is not scored, and so counts as this part of a step. */
const ON_THE_WAY = 0.25;

type Visit = (line: Line) => void;
type MoveTest = (board: Board, move: Move) => boolean;

const EVERY_MOVE: MoveTest = () => true;

/** Whether a draw matters only to a move from the stock or the waste, so that any other could be made before it. */
export const drawsCanWait = scopes.withinAny({
  allows: [
    ...scopes.ANY_PACK,
    ...scopes.ANY_GAP,
    ...scopes.ANY_BASE,
    ...scopes.ANY_BUILD,
    ...scopes.ANY_FOUNDATION_BUILD,
    ...scopes.WASTE,
    ...scopes.SIDE_PILES,
    ...(['open-stock', 'stock-spared', 'refill-reserve', 'rotations', 'closed-on-base'] as const),
    ...(['several-foundation-groups', 'odd-sizes', 'return', 'transfer', 'finished-run', 'pair'] as const),
    ...(['face-down', 'shape', 'runs', 'runs-in-suit', 'other-runs', 'face-up-moves'] as const),
  ],
});

/** Whether the only card in hand that can be played is the waste's, and that by itself. */
export function playsFromWasteAlone({ traits }: Variant): boolean {
  return !traits.has('pair') && !traits.has('open-stock');
}

/** Fills `moves` with those that take a card from the stock or the waste, and returns how many there are. */
export function listMovesFromHand(board: Board, moves: Int32Array): number {
  const { variant, sizes } = board;
  const { stock, waste } = variant;
  let end = 0;
  if (!playsFromWasteAlone(variant)) {
    for (const move of moves.subarray(0, listMoves(board, moves))) {
      if (sourcesOf(move).some((pile) => pile === stock || pile === waste)) moves[end++] = move;
    }
  } else if (sizes[waste] > 0) {
    for (const to of variant.targetPiles) {
      if (dropRefusal(board, waste, to, 1) === LEGAL) moves[end++] = makeMove(waste, to);
    }
  }
  return end;
}

/** Walks a board through the lines that lead on from one position, meeting no position twice. */
export class Explorer {
  readonly board: Board;
  readonly root: Line;
  /** How many moves have been tried: the measure that bounds a search. */
  steps = 0;
  private readonly hasher: Hasher;
  private readonly seen = new KeySet();
  /** The line on the board, and every line that it begins with, by length. */
  private readonly path: Line[];
  private length = 0;
  /** The low hash of each position on the way to the board's: the `past` ones that are kept off, then the path's. */
  private readonly trail: number[] = [];
  private readonly rootPlace: number;

  /** Starts from where the `past` moves lead, and never returns to a position that they met `visits` times or more. */
  constructor(board: Board, bestHome: number, past: readonly Move[] = [], visits = 1) {
    this.board = board;
    this.hasher = new Hasher(board);
    const met = new Map<number, number>();
    for (const move of past) {
      const key = this.hasher.key();
      const count = (met.get(key) ?? 0) + 1;
      met.set(key, count);
      if (count >= visits) this.tread(this.trail.length);
      apply(board, move);
    }
    this.tread((this.rootPlace = this.trail.length));
    this.root = emptyLine(board, bestHome);
    this.path = [this.root];
  }

  /** Of the position on the board. */
  get key(): number {
    return this.hasher.key();
  }

  goTo(line: Line): void {
    if (!line.before || (line.length <= this.length && this.path[line.length] === line)) {
      this.board.rewind(line.mark);
    } else {
      this.goTo(line.before);
      apply(this.board, line.move);
      this.path[line.length] = line;
      this.tread(this.rootPlace + line.length);
    }
    this.length = line.length;
  }

  /** Makes a move from the end of a line, where the board must stand. Null if it leads nowhere new. */
  step(line: Line, move: Move): Line | null {
    this.steps++;
    apply(this.board, move);
    return this.isNew() ? longerLine(this.board, line, move) : null;
  }

  /** Makes several moves as one. Those before the last may lead where other lines have been, but never back. */
  series(start: Line, moves: readonly Move[]): Line | null {
    const { board, hasher, trail } = this;
    let line = start;
    for (let index = 0; index < moves.length - 1; index++) {
      this.steps += ON_THE_WAY;
      apply(board, moves[index]);
      // A run that goes home by itself takes away the base that the next move needed.
      if (board.changedBy(COLLECTED, start.mark)) return null;
      hasher.update();
      if (trail.lastIndexOf(hasher.low, this.rootPlace + start.length) >= 0) return null;
      line = longerLine(board, line, moves[index]);
    }
    return this.step(line, moves[moves.length - 1]);
  }

  /** Visits each new line that is one card move longer, with the board at its end, and leaves the board at this one's. */
  moveCards(line: Line, visit: Visit, worthTrying = EVERY_MOVE): void {
    const { board } = this;
    this.goTo(line);
    const end = listMoves(board, moves);
    for (let index = 0; index < end; index++) {
      if (isCardMove(moves[index]) && worthTrying(board, moves[index])) this.tryMove(line, moves[index], visit);
    }
  }

  /** The same for lines that draw first, where the waste may be turned over. Where draws cannot wait, a draw is such a line itself. */
  drawAndPlay(line: Line, visit: Visit, worthTrying = EVERY_MOVE): void {
    const { board } = this;
    this.goTo(line);
    if (!hasRedeals(board.variant) || drawRefusal(board) !== LEGAL) return;
    if (!drawsCanWait(board.variant)) return this.tryMove(line, DRAW, visit);
    // The rest of this pass and one whole pass show all that any later one can.
    const fewestRedeals = board.redeals - 1;
    let drawn = this.step(line, DRAW);
    while (drawn && board.redeals >= fewestRedeals) {
      const end = listMovesFromHand(board, moves);
      for (let index = 0; index < end; index++) {
        if (worthTrying(board, moves[index])) this.tryMove(drawn, moves[index], visit);
      }
      drawn = drawRefusal(board) === LEGAL ? this.step(drawn, DRAW) : null;
    }
  }

  private tryMove(line: Line, move: Move, visit: Visit): void {
    const longer = this.step(line, move);
    if (longer) visit(longer);
    this.board.rewind(line.mark);
  }

  private tread(place: number): void {
    this.isNew();
    this.trail[place] = this.hasher.low;
  }

  /** Notes the position on the board, and says whether it was met for the first time. */
  private isNew(): boolean {
    const { hasher } = this;
    hasher.update();
    return this.seen.add(hasher.low, hasher.high);
  }
}
