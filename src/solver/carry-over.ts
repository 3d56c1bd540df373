import { apply } from '../core/rules/apply.ts';
import { Board } from '../core/model/board.ts';
import { faceOf, type Card } from '../core/model/card.ts';
import { countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import { foundationAt, isFoundation } from '../core/rules/variant.ts';

function liftedBy(board: Board, move: Move): Card {
  return board.cardAt(sourceOf(move), board.sizes[sourceOf(move)] - countOf(move));
}

function baseOf(board: Board, pile: number): Card {
  return board.sizes[pile] > 0 ? board.exposed(pile) : 0;
}

/** How well a move on the new board does what a move on the old one did: 0 for not at all. */
function likeness(old: Board, meant: Move, board: Board, move: Move): number {
  if (!isCardMove(meant) || !isCardMove(move)) return move === meant ? 1 : 0;
  if (liftedBy(old, meant) !== liftedBy(board, move)) return 0;
  const { variant } = board;
  const [aim, to] = [destinationOf(meant), destinationOf(move)];
  const groupOf = (pile: number): unknown => isFoundation(variant, pile) && foundationAt(variant, pile).group;
  if (groupOf(aim) !== groupOf(to)) return 0;
  if (isFoundation(variant, sourceOf(meant)) !== isFoundation(variant, sourceOf(move))) return 0;
  const [wanted, base] = [baseOf(old, aim), baseOf(board, to)];
  return 1 + Number(aim === to) + 2 * Number(faceOf(wanted) === faceOf(base)) + 4 * Number(wanted === base);
}

/**
 * A line that wins from `position`, made by moving the same cards in the same order as a line that won from `origin`
 * and leaving out what can no longer be done, as when a card has gone home early. Null where that does not win.
 */
export function carryOver(origin: Position, line: readonly Move[], position: Position): Move[] | null {
  const old = new Board(origin);
  const board = new Board(position);
  const carried: Move[] = [];
  for (const meant of line) {
    const moves = legalMoves(board);
    const scores = moves.map((move) => likeness(old, meant, board, move));
    const best = Math.max(0, ...scores);
    apply(old, meant);
    if (best === 0) continue;
    const move = moves[scores.indexOf(best)];
    apply(board, move);
    carried.push(move);
  }
  return board.won ? carried : null;
}
