import { FACES, rankOf } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import { BestFirst } from '../best-first.ts';
import { DepthFirst } from '../depth-first.ts';
import { jitter } from '../jitter.ts';
import { Rounds } from '../rounds.ts';
import type { Entry, Search } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import { varied, weightsFor } from '../weights.ts';
import { REFILL_WEIGHTS, RefillGuide } from './guide.ts';
import { THOROUGH, hasty } from './tactics.ts';

/** Above this many cards in the stock, a loss is seldom proved. */
const PROVABLE_STOCK = 30;

/** The searches for games whose piles refill from the waste. */
export function planRefilling(position: Position, memory: Memory): Entry[] {
  const { variant, piles } = position;
  const usual = weightsFor(variant, REFILL_WEIGHTS);
  const isLate = piles[variant.stock].length <= PROVABLE_STOCK;

  // Each round is hasty with other faces, and so searches another part of the game.
  function shortcut(round: number): Search {
    const vary = jitter(round);
    const fromWaste = Uint8Array.from({ length: FACES }, (_, face) =>
      Number(rankOf(face) < usual.hastyRank + (vary() * usual.hastySpread) / 2),
    );
    const weights = round > 0 ? varied(usual, vary, usual.variety) : usual;
    return new BestFirst(position, memory, hasty(fromWaste), new RefillGuide(weights));
  }

  return [
    { share: isLate ? 8 : 24, start: () => new Rounds(usual.round, shortcut) },
    { share: 4, start: () => new BestFirst(position, memory, THOROUGH, new RefillGuide(usual)) },
    { share: isLate ? 12 : 1, start: () => new DepthFirst(position, memory, THOROUGH) },
  ];
}
