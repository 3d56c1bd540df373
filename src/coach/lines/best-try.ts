import { Board } from '../../core/model/board.ts';
import { isCardMove, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { NO_MOVE, intentOf, moveFor } from '../../solver/lines/intent.ts';
import type { Best, Findings } from '../findings.ts';
import { after, keyOf } from './positions.ts';

/** The same cards moved, as far as they can be, from another position, up to the point where the most are home. */
export function carried(origin: Position, line: readonly Move[], position: Position, skipped = -1): Best {
  const [old, board] = [new Board(origin), new Board(position)];
  const moves: Move[] = [];
  let best = { home: board.home, length: 0 };
  for (const [index, meant] of line.entries()) {
    const move = index === skipped ? NO_MOVE : moveFor(board, intentOf(old, meant));
    apply(old, meant);
    if (move === NO_MOVE) continue;
    apply(board, move);
    moves.push(move);
    if (board.home > best.home) best = { home: board.home, length: moves.length };
  }
  return { home: best.home, moves: moves.slice(0, best.length) };
}

/** A line from one position, carried to the next: past a move that has been made, which it then need not make again. */
export function carriedPast(origin: Position, line: readonly Move[], made: Move): Best {
  const board = new Board(origin);
  const done = intentOf(board, made);
  const index = line.findIndex((move) => {
    const { card, base } = intentOf(board, move);
    apply(board, move);
    return isCardMove(made) ? card === done.card && base === done.base : move === made;
  });
  return carried(origin, line, after(origin, [made]), index);
}

/** The known win from the position, or else the line found there that gets the most cards home. */
export function bestTry(findings: Findings, position: Position): Best {
  const win = findings.lineFrom(position);
  if (win.length > 0) return { home: position.variant.cards.length, moves: win };
  const best = findings.bestAt(keyOf(position));
  return carried(best?.position ?? position, best?.moves ?? [], position);
}
