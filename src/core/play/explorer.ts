import { apply } from '../rules/apply.ts';
import type { Board } from '../model/board.ts';
import { Hasher } from '../model/hash.ts';
import { emptyLine, longerLine, type Line } from './line.ts';
import { DRAW, isCardMove, makeMove, type Move } from '../model/move.ts';
import { MOST_MOVES, listMoves } from '../rules/legal-moves.ts';
import { LEGAL } from '../rules/refusal-codes.ts';
import { drawRefusal, dropRefusal } from '../rules/refusal.ts';
import { hasEndlessStock } from '../rules/variant.ts';

const moves = new Int32Array(MOST_MOVES);

/** Walks a board through the lines that lead on from one position, meeting no position twice. */
export class Explorer {
  readonly board: Board;
  readonly root: Line;
  /** How many moves have been tried: the measure that bounds a search. */
  steps = 0;
  private readonly hasher: Hasher;
  private readonly seen = new Set<number>();
  /** The line on the board, and every line that it begins with, by length. */
  private readonly path: Line[];
  private length = 0;

  /** Starts from where the `past` moves lead, and never returns to a position on their way. */
  constructor(board: Board, bestHome: number, past: readonly Move[] = []) {
    this.board = board;
    this.hasher = new Hasher(board);
    this.seen.add(this.hasher.key());
    for (const move of past) {
      apply(board, move);
      this.seen.add(this.hasher.key());
    }
    this.root = emptyLine(board, bestHome);
    this.path = [this.root];
  }

  goTo(line: Line): void {
    if (!line.before || (line.length <= this.length && this.path[line.length] === line)) {
      this.board.rewind(line.mark);
    } else {
      this.goTo(line.before);
      apply(this.board, line.move);
      this.path[line.length] = line;
    }
    this.length = line.length;
  }

  /** Makes a move from the end of a line, where the board must stand. Null if it leads nowhere new. */
  step(line: Line, move: Move): Line | null {
    const { board, seen } = this;
    const { size } = seen;
    this.steps++;
    apply(board, move);
    return seen.add(this.hasher.key()).size > size ? longerLine(board, line, move) : null;
  }

  /** Visits each new line that is one card move longer, with the board at its end. */
  extend(line: Line, visit: (longer: Line) => void): void {
    const { board } = this;
    const { variant, sizes } = board;
    const tryMove = (from: Line, move: Move): void => {
      const longer = this.step(from, move);
      if (longer) visit(longer);
      board.rewind(from.mark);
    };
    this.goTo(line);
    const end = listMoves(board, moves);
    for (let index = 0; index < end; index++) if (isCardMove(moves[index])) tryMove(line, moves[index]);
    if (!hasEndlessStock(variant) || drawRefusal(board) !== LEGAL) return;
    if (variant.rules.tableau.closedWhileStock) return tryMove(line, DRAW);
    // Draws from an endless stock matter only to a move from the waste: any other could have been made before them.
    for (let drawn = this.step(line, DRAW); drawn; drawn = this.step(drawn, DRAW)) {
      if (sizes[variant.waste] === 0) continue;
      for (const to of variant.targetPiles) {
        if (dropRefusal(board, variant.waste, to, 1) === LEGAL) tryMove(drawn, makeMove(variant.waste, to));
      }
    }
  }
}
