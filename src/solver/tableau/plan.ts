import { Board } from '../../core/model/board.ts';
import type { Position } from '../../core/model/position.ts';
import { NO_PILE, hasEndlessStock, type Variant } from '../../core/rules/variant.ts';
import type { Weights } from '../../core/rules/game.ts';
import { BestFirst } from '../search/best-first.ts';
import { DepthFirst } from '../search/depth-first.ts';
import { jitter } from '../search/jitter.ts';
import type { Entry, Search } from '../search/search.ts';
import type { Context } from '../search/context.ts';
import type { Family } from '../family.ts';
import type { Heuristic } from '../search/heuristic.ts';
import { weightsFor } from '../weights.ts';
import { BEAM_WEIGHTS, wideningBeam } from '../search/beam.ts';
import { FOUNDATION_WEIGHTS, FoundationJudge } from './foundation-judge.ts';
import { Lanes } from './lanes.ts';
import { Restarts } from '../search/restarts.ts';
import { RUN_WEIGHTS, RunJudge } from './run-judge.ts';
import { quickTactics, soundTactics } from './tactics.ts';

export const PLAN_WEIGHTS = {
  /** The complete search's share of the nodes, where the beam's is 1. */
  proofShare: 2,
  /** How far each later round of the beam may move a weight, in hundredths of it. */
  variation: 10,
};

/** While a stock that is dealt once holds more cards than this, a proof is unlikely and gets a small share. */
const LONG_STOCK = 15;
const SMALL_SHARE = 0.06;
const EASY_NODES = 20_000;
const DIGGING_NODES = 1_500_000;
/** In cards home. */
const RESERVE_COST = 10;

/** The weights, a little different in every round but the first. */
function varied<Named extends Weights>(weights: Named, variation: number, round: number): Named {
  const random = round === 0 ? (): number => 0 : jitter(round);
  const entries = Object.entries(weights).map(([name, weight]) => [
    name,
    Math.round(weight * (1 + (variation / 100) * random())),
  ]);
  return Object.fromEntries(entries) as Named;
}

/** For games that are won by building on the tableau: a beam to find wins, and a complete search to prove losses. */
function plan(position: Position, context: Context): Entry[] {
  const { variant } = position;
  const { proofShare, variation } = weightsFor(variant, PLAN_WEIGHTS);
  const start = new Board(position);
  const lanes = new Lanes(start);
  const endless = hasEndlessStock(variant);
  const stage =
    endless || variant.stock === NO_PILE ? (): number => 0 : (board: Board): number => board.sizes[variant.stock];
  const judge = (round: number): Heuristic =>
    variant.rules.foundationMoves === 'collect'
      ? new RunJudge(variant, varied(weightsFor(variant, RUN_WEIGHTS), variation, round))
      : new FoundationJudge(lanes, varied(weightsFor(variant, FOUNDATION_WEIGHTS), variation, round));

  const beam = (): Search =>
    wideningBeam(position, context, quickTactics(start, lanes), (round) => ({
      weights: weightsFor(variant, BEAM_WEIGHTS),
      stage,
      heuristic: judge(round + context.seed * 1000),
    }));
  const proof = (): Search => {
    const tactics = soundTactics(start, lanes);
    const depthFirst = (): Search => new DepthFirst(position, context, tactics);
    if (variant.reserve !== NO_PILE) {
      // Digging the reserve first finds the narrow wins far sooner than depth first, which needs less memory for a loss.
      const score = ({ sizes, home }: Board): number => sizes[variant.reserve] * RESERVE_COST - home;
      return relay(
        new BestFirst(position, context, tactics, { heuristic: { score }, stage }),
        DIGGING_NODES,
        depthFirst,
      );
    }
    if (endless) return depthFirst();
    // Depth first is much the quicker, but where runs can be shuffled to and fro it would win an easy ending by a line
    // that nobody could follow. So it waits until the easy endings are over.
    const scorer = judge(0);
    const score = (board: Board): number => {
      scorer.focus?.(board);
      return scorer.score(board);
    };
    return relay(
      new BestFirst(position, context, tactics, { heuristic: { score }, stage, stepCost: 1 }),
      EASY_NODES,
      depthFirst,
    );
  };
  return [
    { share: 1, start: beam },
    { share: stage(start) > LONG_STOCK ? SMALL_SHARE : proofShare, proves: true, start: proof },
  ];
}

function relay(first: Search, nodes: number, second: () => Search): Search {
  return new Restarts((round) => (round === 0 ? { search: first, nodes } : round === 1 ? { search: second() } : null));
}

function holdsFor({ rules }: Variant): boolean {
  const bySuit = rules.foundations.every(({ build }) => build.suit === 'same' && build.steps.length === 1);
  return rules.rotations === 0 && rules.foundationMoves !== 'transfer' && bySuit;
}

function weights({ rules }: Variant): Weights {
  return {
    ...PLAN_WEIGHTS,
    ...BEAM_WEIGHTS,
    ...(rules.foundationMoves === 'collect' ? RUN_WEIGHTS : FOUNDATION_WEIGHTS),
  };
}

export const TABLEAU: Family = { holdsFor, plan, weights };
