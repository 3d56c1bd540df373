// What the table says while the player holds cards.

import type { Board } from '../core/model/board.ts';
import { isTableauClosed } from '../core/rules/refusal.ts';
import { destinationName, heldName } from './moves.ts';
import { cardName, listed, pileName } from './names.ts';

/** Any more would not fit the message on a phone. */
const MOST_NAMED = 2;

/** `targets` are the piles that would take the cards. */
export function wordSelection(board: Board, pile: number, count: number, targets: readonly number[]): string {
  const held = `${heldName(board, pile, count)} selected.`;
  const ordered = board.variant.targetPiles.filter((target) => targets.includes(target));
  const names = [...new Set(ordered.map((target) => destinationName(board, target)))];
  const all = listed(names, 'or');
  if (names.length > MOST_NAMED || all.length > 60) return `${held} It can go ${names[0]}, or to another marked place.`;
  if (names.length > 0) return `${held} It can go ${all}.`;
  if (isTableauClosed(board)) return `${held} It has nowhere to go: the piles are closed until the stock is empty.`;
  return `${held} It has nowhere to go now. Select it again to cancel.`;
}

/** For an exposed card that several foundations would take, to different ends. */
export function wordChoice(board: Board, pile: number, choices: readonly number[]): string {
  const names = choices.map((choice) => pileName(board.variant, choice));
  return `The ${cardName(board.exposed(pile))} fits both ${listed(names, 'and')}. Choose one.`;
}

export function wordNoHome(board: Board, pile: number): string {
  const { cellPiles } = board.variant;
  const cells = cellPiles.length > 0 && !cellPiles.includes(pile) ? ', and no cell is empty' : '';
  return `No foundation is ready for the ${cardName(board.exposed(pile))}${cells}.`;
}
