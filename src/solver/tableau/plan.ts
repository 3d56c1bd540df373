import { Board } from '../../core/model/board.ts';
import type { Position } from '../../core/model/position.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import type { Weights } from '../../core/rules/game.ts';
import { NO_PILE, hasEndlessStock, type Variant } from '../../core/rules/variant.ts';
import type { Family } from '../family.ts';
import { BEAM_WEIGHTS, wideningBeam } from '../search/beam.ts';
import { BestFirst } from '../search/best-first.ts';
import type { Context } from '../search/context.ts';
import { DepthFirst } from '../search/depth-first.ts';
import { ONE_STAGE, type Heuristic, type Stage } from '../search/heuristic.ts';
import { jitter } from '../search/jitter.ts';
import { Restarts } from '../search/restarts.ts';
import type { Entry, Search } from '../search/search.ts';
import { varied, weightsFor } from '../weights.ts';
import { DIGGING_WEIGHTS, DiggingHeuristic } from './digging-heuristic.ts';
import { FOUNDATION_WEIGHTS, FoundationHeuristic } from './foundation-heuristic.ts';
import { RUN_WEIGHTS, RunHeuristic } from './run-heuristic.ts';
import { TableauSpace } from './space.ts';
import { MOST_PILES } from './targets.ts';

const PLAN_WEIGHTS = {
  /** The complete search's share of the nodes, where the beam's is 1. */
  proofShare: 2,
  /** How far each later round may move a weight, in hundredths of it. */
  variation: 10,
};

const BEST_FIRST_WEIGHTS = {
  /** The share of the one search that goes on to the end, where the short ones have 1. */
  proofShare: 1,
  variation: 40,
  /** How many nodes the first short search has. Each later one has a tenth more. */
  roundNodes: 4000,
  stepCost: 4,
};

export type DiggingWeights = typeof BEST_FIRST_WEIGHTS & typeof DIGGING_WEIGHTS;
export type DealingWeights = typeof PLAN_WEIGHTS & typeof BEAM_WEIGHTS & typeof FOUNDATION_WEIGHTS;
export type CollectingWeights = typeof PLAN_WEIGHTS & typeof BEAM_WEIGHTS & typeof RUN_WEIGHTS;

/** While the stock holds more cards than this, a proof is unlikely and gets a small share. */
const LONG_STOCK = 15;
const SMALL_SHARE = 0.06;
const EASY_NODES = 20_000;
/** Keeps the rounds of one seed apart from those of the next. */
const ROUNDS_A_SEED = 1000;

export function surveyed(position: Position): FoundationIndex {
  const homes = new FoundationIndex();
  homes.survey(new Board(position));
  return homes;
}

/** The weights, a little different in every round but the first of the usual seed. */
function forRound<Named extends Weights>(weights: Named, variation: number, round: number, { seed }: Context): Named {
  return round + seed === 0 ? weights : varied(weights, jitter(round + seed * ROUNDS_A_SEED), variation / 100);
}

/** Depth first needs the least memory, but would win by a line that nobody could follow. So it comes second. */
function thenDepthFirst(first: Search, nodes: number, second: () => Search): Search {
  return new Restarts((round) => (round === 0 ? { search: first, nodes } : round === 1 ? { search: second() } : null));
}

/** With no stock, best-first search wins most deals at once, and the rest with other weights. */
function planDigging(position: Position, context: Context): Entry[] {
  const { variant } = position;
  const { proofShare, variation, roundNodes, stepCost } = weightsFor(variant, BEST_FIRST_WEIGHTS);
  const homes = surveyed(position);
  const space = new TableauSpace(variant, homes, 'win');
  const bestFirst = (round: number): Search => {
    const heuristic = new DiggingHeuristic(
      homes,
      forRound(weightsFor(variant, DIGGING_WEIGHTS), variation, round, context),
    );
    return new BestFirst(position, context, space, { heuristic, stage: ONE_STAGE, stepCost });
  };
  const short = (): Search =>
    new Restarts((round) => ({ search: bestFirst(round + 1), nodes: roundNodes * 1.1 ** round }));
  const depthFirst = (): Search => new DepthFirst(position, context, new TableauSpace(variant, homes, 'proof'));
  return [
    { share: proofShare, proves: true, start: () => thenDepthFirst(bestFirst(0), Infinity, depthFirst) },
    { share: 1, start: short },
  ];
}

/** With a stock that is dealt once, a beam takes its draws in order, so that each gets its part of the search. */
function planDealing(position: Position, context: Context): Entry[] {
  const { variant } = position;
  const { proofShare, variation } = weightsFor(variant, PLAN_WEIGHTS);
  const homes = surveyed(position);
  const space = new TableauSpace(variant, homes, 'win');
  const stage: Stage = variant.stock === NO_PILE ? ONE_STAGE : (board) => board.sizes[variant.stock];
  const heuristic = (round: number): Heuristic =>
    variant.rules.foundationMoves === 'collect'
      ? new RunHeuristic(variant, forRound(weightsFor(variant, RUN_WEIGHTS), variation, round, context))
      : new FoundationHeuristic(homes, forRound(weightsFor(variant, FOUNDATION_WEIGHTS), variation, round, context));
  const weights = weightsFor(variant, BEAM_WEIGHTS);
  const beam = (): Search =>
    wideningBeam(position, context, space, (round) => ({ weights, stage, heuristic: heuristic(round) }));
  const proof = (): Search =>
    thenDepthFirst(
      new BestFirst(position, context, space, { heuristic: heuristic(0), stage, stepCost: 1 }),
      EASY_NODES,
      () => new DepthFirst(position, context, new TableauSpace(variant, homes, 'proof')),
    );
  const isEarly = variant.stock !== NO_PILE && position.piles[variant.stock].length > LONG_STOCK;
  return [
    { share: 1, start: beam },
    { share: isEarly ? SMALL_SHARE : proofShare, proves: true, start: proof },
  ];
}

function isDigging({ rules }: Variant): boolean {
  return rules.stock === null && rules.foundationMoves !== 'collect';
}

/** No rotations and no redeals; and finished runs leave by themselves, or else each face has one sequence and stays. */
function holdsFor(variant: Variant): boolean {
  const { foundations, foundationMoves, rotations, tableau } = variant.rules;
  const hasOneSequence =
    new Set(foundations.map(({ base }) => base)).size === foundations.length &&
    foundations.every(
      ({ build, suits }) =>
        build.suit === 'same' && build.steps.join() === `${foundations.length}` && !suits.includes('any'),
    );
  return (
    rotations === 0 &&
    !hasEndlessStock(variant) &&
    tableau.deal.length <= MOST_PILES &&
    (foundationMoves === 'collect' || (foundationMoves === 'none' && hasOneSequence))
  );
}

function weights(variant: Variant): Weights {
  if (isDigging(variant)) return { ...BEST_FIRST_WEIGHTS, ...DIGGING_WEIGHTS };
  const isCollected = variant.rules.foundationMoves === 'collect';
  return { ...PLAN_WEIGHTS, ...BEAM_WEIGHTS, ...(isCollected ? RUN_WEIGHTS : FOUNDATION_WEIGHTS) };
}

/** Games that are won by building on the tableau, with no stock or one that is dealt once. */
export const TABLEAU: Family = {
  holdsFor,
  plan: (position, context) => (isDigging(position.variant) ? planDigging : planDealing)(position, context),
  weights,
};
