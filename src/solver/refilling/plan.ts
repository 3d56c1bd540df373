import { FACES, rankOf } from '../../core/model/card.ts';
import type { Position } from '../../core/model/position.ts';
import type { Family } from '../family.ts';
import { BestFirst } from '../search/best-first.ts';
import { BoardExplorer } from '../search/board-explorer.ts';
import type { Context } from '../search/context.ts';
import { DepthFirst } from '../search/depth-first.ts';
import { jitter } from '../search/jitter.ts';
import { Restarts } from '../search/restarts.ts';
import type { Entry, Search } from '../search/search.ts';
import type { SearchSpace } from '../search/space.ts';
import { varied, weightsFor } from '../weights.ts';
import { DELAY_WEIGHTS, DelayAnneal } from './anneal.ts';
import { hasWheelRules, refillsFromWaste } from './assumptions.ts';
import { REFILL_WEIGHTS, RefillHeuristic } from './heuristic.ts';
import { RefillProof } from './refill-proof.ts';
import { EVERY_MOVE, hasty } from './spaces.ts';

export type RefillingWeights = typeof REFILL_WEIGHTS & typeof DELAY_WEIGHTS;

/** Above this many cards in the stock, a search of the real game seldom proves a loss. */
const PROVABLE_STOCK = 30;
const ROUND_GROWTH = 1.15;

function bestFirst(position: Position, context: Context, space: SearchSpace, weights: typeof REFILL_WEIGHTS): Search {
  const heuristic = new RefillHeuristic(position.variant, weights);
  const explorer = new BoardExplorer(position, context.memory, space, {
    heuristic,
    stage: (board) => heuristic.stage(board),
  });
  return new BestFirst(context, explorer);
}

/** Each round is hasty with other faces, and so searches another part of the game. */
function hastyRounds(position: Position, context: Context, usual: typeof REFILL_WEIGHTS): Search {
  let nodes = usual.round;
  return new Restarts((round, before) => {
    const seed = round + context.seed * 1000;
    const vary = jitter(seed);
    const fromWaste = Uint8Array.from({ length: FACES }, (_, face) =>
      Number(rankOf(face) < usual.hastyRank + (vary() * usual.hastySpread) / 2),
    );
    const weights = seed > 0 ? varied(usual, vary, usual.variety) : usual;
    if (before === 'nodes') nodes *= ROUND_GROWTH;
    return { search: bestFirst(position, context, hasty(fromWaste), weights), nodes };
  });
}

function plan(position: Position, context: Context): Entry[] {
  const { variant, piles } = position;
  const weights = weightsFor(variant, REFILL_WEIGHTS);
  const isLate = piles[variant.stock].length <= PROVABLE_STOCK;
  const general = [
    { share: isLate ? 4 : 12, start: () => hastyRounds(position, context, weights) },
    { share: isLate ? 12 : 1, proves: true, start: () => new DepthFirst(position, context, EVERY_MOVE) },
    { share: 3, start: () => bestFirst(position, context, EVERY_MOVE, weights) },
  ];
  if (!hasWheelRules(variant)) return general;
  return [
    { share: isLate ? 4 : 8, start: () => new DelayAnneal(position, context, weightsFor(variant, DELAY_WEIGHTS)) },
    // Its nodes cost about an eighth of the others'.
    { share: 40, proves: true, start: () => new RefillProof(position, context.memory) },
    ...general,
  ];
}

/** Games whose piles refill from the waste of a stock that is turned once. */
export const REFILLING: Family = {
  holdsFor: refillsFromWaste,
  plan,
  weights: (variant) => ({ ...REFILL_WEIGHTS, ...(hasWheelRules(variant) && DELAY_WEIGHTS) }),
};
