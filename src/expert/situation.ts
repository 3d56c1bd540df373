import { Board } from '../core/model/board.ts';
import type { Card } from '../core/model/card.ts';
import { DRAW, ROTATE, type Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { isUnknown } from '../core/model/unknown.ts';
import { masked, unseenCards } from '../core/play/seen.ts';
import { apply } from '../core/rules/apply.ts';
import { hasRedeals } from '../core/rules/facts.ts';
import { hasEndlessStock } from '../core/rules/variant.ts';

/** A game so far. Its moves must be legal. */
export interface Played {
  readonly start: Position;
  readonly moves: readonly Move[];
  /** Cards that lie face down at the start, but that the player had seen before it. */
  readonly remembered?: readonly Card[];
}

/** All that the expert is told. */
export interface Situation {
  /** The position, with an unknown card in the place of each unseen one. */
  readonly seen: Position;
  /** The most cards that the foundations have held. */
  readonly bestHome: number;
}

/** An earlier situation, and the moves made since. */
export interface Anchor extends Situation {
  readonly since: readonly Move[];
}

/** Whether an endless stock holds cards that the player has yet to see. */
export function isFirstPass({ variant, piles }: Position): boolean {
  return hasEndlessStock(variant) && piles[variant.stock].some(isUnknown);
}

/**
 * The points at which a plan may have been made, the earliest first and the present last. A plan holds while the player
 * keeps to it, and the moves alone decide these points, so the answer does not depend on what was asked before.
 *
 * The first is where a card last turned up or a draw or rotation was spent. The others are for a player who has left
 * that plan: 13 moves on, they lie at 8, 12 and 13. So they are few, and yet someone who starts to follow the advice is
 * held to one plan for twice as long each time, and cannot be led in a circle.
 */
export function anchorsOf({ start, moves, remembered = [] }: Played): Anchor[] {
  const board = new Board(start);
  const points = [{ mark: board.mark, bestHome: board.home }];
  for (const [made, move] of moves.entries()) {
    apply(board, move);
    points.push({ mark: board.mark, bestHome: Math.max(points[made].bestHome, board.home) });
  }
  const unseenNow = (): Card[] => unseenCards(board).filter((card) => !remembered.includes(card));
  const unseen = unseenNow();
  const spends = (move: Move): boolean => move === ROTATE || (move === DRAW && !hasRedeals(start.variant));
  let first = moves.length;
  for (; first > 0 && !spends(moves[first - 1]); first--) {
    board.rewind(points[first - 1].mark);
    if (unseenNow().length > unseen.length) break;
  }
  board.rewind(0);
  const offsets = [moves.length - first];
  while (offsets[0] > 0) offsets.unshift(offsets[0] & (offsets[0] - 1));
  let made = 0;
  return offsets.map((offset) => {
    while (made < first + offset) apply(board, moves[made++]);
    return { seen: masked(board.position(), unseen), bestHome: points[made].bestHome, since: moves.slice(made) };
  });
}
