import type { Board } from './board.ts';
import { isFaceDown } from './card.ts';
import { COLLECTED, DRAWN, MOVED, REDEALT, REFILLED } from './journal.ts';
import { DRAW, ROTATE, countOf, destinationOf, sourceOf, type Move } from './move.ts';
import { LEGAL } from './refusal-codes.ts';
import { foundationRefusal, runLength } from './refusal.ts';
import { foundationAt } from './variant.ts';

/** Makes a legal move and all that follows from it by rule. `board.rewind` takes it back. */
export function apply(board: Board, move: Move): void {
  if (move === DRAW) return draw(board);
  if (move === ROTATE) return rotate(board);
  const from = sourceOf(move);
  const to = destinationOf(move);
  board.carry(MOVED, from, to, countOf(move));
  // In pile order, which decides where each goes if two runs are finished at once.
  settle(board, Math.min(from, to));
  settle(board, Math.max(from, to));
}

function draw(board: Board): void {
  const { variant, sizes } = board;
  const { stock, waste, rules } = variant;
  if (rules.stock?.to === 'waste') {
    if (sizes[stock] === 0) board.carry(REDEALT, waste, stock, sizes[waste]);
    else board.carry(DRAWN, stock, waste, Math.min(rules.stock.count, sizes[stock]));
    return;
  }
  for (let pile = variant.firstTableau; pile < sizes.length && sizes[stock] > 0; pile++) {
    board.carry(DRAWN, stock, pile, 1);
  }
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) settle(board, pile);
}

function rotate(board: Board): void {
  board.spendRotation();
  for (let pile = board.variant.firstTableau; pile < board.sizes.length; pile++) {
    if (board.sizes[pile] < 2) continue;
    board.rotatePile(pile);
    settle(board, pile);
  }
}

/** Does whatever the rules make due in one pile: turning a card up, sending a finished run home, refilling. */
export function settle(board: Board, pile: number): void {
  const { variant } = board;
  if (pile < variant.firstTableau && pile !== variant.reserve) return;
  turnUpExposed(board, pile);
  if (pile === variant.reserve) return;
  if (variant.rules.foundationMoves === 'collect') {
    while (collect(board, pile)) turnUpExposed(board, pile);
  }
  if (board.sizes[pile] === 0) refill(board, pile);
}

function turnUpExposed(board: Board, pile: number): void {
  if (board.sizes[pile] > 0 && isFaceDown(board.exposed(pile))) board.turnUp(pile);
}

function collect(board: Board, pile: number): boolean {
  const { variant, sizes } = board;
  let home = variant.firstFoundation;
  while (home < variant.firstTableau && sizes[home] > 0) home++;
  if (home === variant.firstTableau) return false;
  const { group, build } = foundationAt(variant, home);
  if (sizes[pile] < group.size || runLength(board, pile, build) < group.size) return false;
  if (foundationRefusal(board, home, board.cardAt(pile, sizes[pile] - group.size)) !== LEGAL) return false;
  board.carry(COLLECTED, pile, home, group.size);
  return true;
}

function refill(board: Board, pile: number): void {
  const { variant, sizes } = board;
  const wanted = variant.rules.tableau.refill?.count ?? 0;
  for (const source of variant.refillFrom) {
    while (sizes[pile] < wanted && sizes[source] > 0) {
      board.carry(REFILLED, source, pile, 1);
      settle(board, source);
    }
  }
}
