import { FACES, rankOf } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import { BestFirst } from '../search/best-first.ts';
import { DepthFirst } from '../search/depth-first.ts';
import { jitter } from '../search/jitter.ts';
import { Restarts } from '../search/restarts.ts';
import type { Entry, Search } from '../search/search.ts';
import type { Context } from '../search/context.ts';
import type { Family } from '../family.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { SearchSpace } from '../search/space.ts';
import { varied, weightsFor } from '../weights.ts';
import { REFILL_WEIGHTS, RefillGuide } from './guide.ts';
import { THOROUGH, hasty } from './tactics.ts';

/** Above this many cards in the stock, a loss is seldom proved. */
const PROVABLE_STOCK = 30;

/** The searches for games whose piles refill from the waste. */
function plan(position: Position, context: Context): Entry[] {
  const { variant, piles } = position;
  const usual = weightsFor(variant, REFILL_WEIGHTS);
  const isLate = piles[variant.stock].length <= PROVABLE_STOCK;

  function bestFirst(space: SearchSpace, weights: typeof usual): Search {
    const heuristic = new RefillGuide(weights);
    return new BestFirst(position, context, space, { heuristic, stage: (board) => heuristic.stage(board) });
  }

  // Each round is hasty with other faces, and so searches another part of the game.
  function shortcut(round: number): Search {
    const vary = jitter(round);
    const fromWaste = Uint8Array.from({ length: FACES }, (_, face) =>
      Number(rankOf(face) < usual.hastyRank + (vary() * usual.hastySpread) / 2),
    );
    const weights = round > 0 ? varied(usual, vary, usual.variety) : usual;
    return bestFirst(hasty(fromWaste), weights);
  }

  let nodes = usual.round;
  const shortcuts = new Restarts((round, before) => {
    if (before === 'nodes') nodes *= 1.15;
    return { search: shortcut(round + context.seed * 1000), nodes };
  });

  return [
    { share: isLate ? 8 : 24, start: () => shortcuts },
    { share: 4, start: () => bestFirst(THOROUGH, usual) },
    { share: isLate ? 12 : 1, proves: true, start: () => new DepthFirst(position, context, THOROUGH) },
  ];
}

function holdsFor({ rules }: Variant): boolean {
  const { stock, tableau } = rules;
  return (
    rules.rotations + rules.cells + rules.reserve === 0 &&
    rules.foundationMoves === 'none' &&
    stock?.to === 'waste' &&
    stock.count === 1 &&
    !stock.redeal &&
    tableau.take === 'exposed' &&
    tableau.faceUp === 'all' &&
    tableau.refill?.from.includes('waste') === true
  );
}

export const REFILLING: Family = { holdsFor, plan, weights: () => REFILL_WEIGHTS };

export type RefillingWeights = typeof REFILL_WEIGHTS;
