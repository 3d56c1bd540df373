import type { Position } from '../../core/position.ts';
import { BestFirst } from '../best-first.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Entry } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import type { Tactics } from '../tactics.ts';
import { RefillGuide } from './guide.ts';
import { HASTY, THOROUGH } from './tactics.ts';

/** Above this many cards in the stock, a loss is seldom proved. */
const PROVABLE_STOCK = 16;

/** The searches for games whose piles refill from the waste. */
export function planRefilling(position: Position, memory: Memory): Entry[] {
  const { variant, piles } = position;
  const inStock = piles[variant.stock].length;
  const guided = (share: number, tactics: Tactics): Entry => ({
    share,
    start: () => new BestFirst(position, memory, tactics, new RefillGuide(variant)),
  });
  const proof = { share: inStock > PROVABLE_STOCK ? 1 : 20, start: () => new DepthFirst(position, memory, THOROUGH) };
  const isClosed = variant.rules.tableau.closedWhileStock && inStock > 0;
  return isClosed ? [guided(16, HASTY), guided(4, THOROUGH), proof] : [guided(20, THOROUGH), proof];
}
