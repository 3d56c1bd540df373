import type { Board } from '../model/board.ts';
import { isFaceDown } from '../model/card.ts';
import { COLLECTED, DRAWN, MOVED, REDEALT, REFILLED } from '../model/journal.ts';
import { DRAW, ROTATE, countOf, destinationOf, sourceOf, type Move } from '../model/move.ts';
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
  for (const pile of variant.tableauPiles) if (sizes[stock] > 0) board.carry(DRAWN, stock, pile, 1);
  for (const pile of variant.tableauPiles) settle(board, pile);
}

function rotate(board: Board): void {
  board.spendRotation();
  for (const pile of board.variant.tableauPiles) {
    if (board.sizes[pile] < 2) continue;
    board.rotatePile(pile);
    settle(board, pile);
  }
}

/** Does whatever the rules make due in one pile: turning a card up, sending a finished run home, refilling. */
export function settle(board: Board, pile: number): void {
  switch (board.variant.piles[pile].kind) {
    case 'tableau':
      return settleTableau(board, pile);
    case 'reserve':
      return turnUpExposed(board, pile);
    case 'stock':
    case 'waste':
    case 'cell':
    case 'foundation':
      return;
  }
}

function settleTableau(board: Board, pile: number): void {
  turnUpExposed(board, pile);
  if (board.variant.rules.foundationMoves === 'collect') {
    while (collect(board, pile)) turnUpExposed(board, pile);
  }
  if (board.sizes[pile] === 0) refill(board, pile);
}

function turnUpExposed(board: Board, pile: number): void {
  if (board.sizes[pile] > 0 && isFaceDown(board.exposed(pile))) board.turnUp(pile);
}

function collect(board: Board, pile: number): boolean {
  const { variant, sizes } = board;
  const home = variant.foundationPiles.find((foundation) => sizes[foundation] === 0);
  if (home === undefined) return false;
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
