import type { Variant } from '../rules/variant.ts';

/** A move is a small integer: bits 0-5 hold the source pile, 6-11 the destination, and the rest how many cards move. */
export type Move = number;

// Their count of cards is 0, which no other move has.
export const DRAW: Move = 1;
export const ROTATE: Move = 2;

export function makeMove(from: number, to: number, count = 1): Move {
  return from | (to << 6) | (count << 12);
}

export function sourceOf(move: Move): number {
  return move & 63;
}

export function destinationOf(move: Move): number {
  return (move >> 6) & 63;
}

export function countOf(move: Move): number {
  return move >> 12;
}

/** Whether the move takes cards from one pile to another, as all but a draw and a rotation do. */
export function isCardMove(move: Move): boolean {
  return move >= 1 << 12;
}

export function formatMove({ piles }: Variant, move: Move): string {
  if (!isCardMove(move)) return move === DRAW ? 'draw' : 'rotate';
  const count = countOf(move);
  return `${piles[sourceOf(move)].name}-${piles[destinationOf(move)].name}${count > 1 ? `x${count}` : ''}`;
}
