import { isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { horizonOf, shareFor, type Budget } from './budget.ts';
import { Forecast, canForecast } from './forecast.ts';
import { PRIOR, guessesFor, rollOut, shufflesFor, usefulGuesses } from './rollout.ts';
import { movesOf, type Node } from './trail.ts';
import { meanOf, standardError } from './statistics.ts';
import { worthOf, type Evaluator } from './value/evaluator.ts';
import type { Guess, World } from './world.ts';

/** How many lines are rolled out, and how far their scores may lie below the best. */
const RUNNERS = 6;
const MARGIN = 0.35;
/** After each batch of guesses, a line is dropped if it is this many standard errors behind. */
const BATCH = 4;
const BEHIND = 1.5;

/** In each round of forecasts: how many of the best lines are left, and the share of the guesses that each gets. */
const ROUNDS = [
  { lines: 48, share: 1 / 6 },
  { lines: 8, share: 1 },
];
/** What each card that a forecast sends home adds to a line's score. */
const FORECAST_WEIGHT = 0.2;

function byScore(ends: readonly Node[]): Node[] {
  return [...ends].sort((one, other) => other.score - one.score);
}

function withForecasts(world: World, ends: readonly Node[], guesses: number): Node[] {
  const { board } = world;
  const forecast = new Forecast(board);
  const orders = shufflesFor(world, guesses);
  const gains = new Map<Node, number>();
  const withGain = (node: Node): number => node.score + (gains.get(node) ?? 0);
  let field = byScore(ends);
  for (const [round, { lines, share }] of ROUNDS.entries()) {
    field = field.slice(0, lines);
    if (field.length <= (ROUNDS.at(round + 1)?.lines ?? 0)) continue;
    const some = orders.slice(0, Math.ceil(share * guesses));
    for (const node of field)
      gains.set(node, FORECAST_WEIGHT * askAfter(board, movesOf(node), () => forecast.cardsHome(some)));
    field.sort((one, other) => withGain(other) - withGain(one));
  }
  return field.map((node) => ({ ...node, score: withGain(node) }));
}

/** The best lines, but no more than two that end by moving from one pile: those are mostly one idea. */
function runnersAmong(ends: readonly Node[]): Node[] {
  const sorted = byScore(ends);
  const bySource: number[] = [];
  const isFresh = ({ step }: Node): boolean => {
    const last = step[step.length - 1];
    return !isCardMove(last) || (bySource[sourceOf(last)] = (bySource[sourceOf(last)] ?? 0) + 1) <= 2;
  };
  return sorted.filter((node) => node.score >= sorted[0].score - MARGIN && isFresh(node)).slice(0, RUNNERS);
}

interface Runner {
  readonly node: Node;
  readonly line: readonly Move[];
  /** For each guess, what its rollout added to the line's score. */
  readonly gains: number[];
  score: number;
}

/** Rolls every runner out on one guess. */
function runHeat(world: World, evaluator: Evaluator, field: readonly Runner[], guess: Guess, horizon: number): void {
  const worth = worthOf(field[0].node.value);
  const slope = 1 / (0.002 + worth * (1 - worth));
  for (const runner of field) {
    const { node, line, gains } = runner;
    gains.push(slope * (worthOf(rollOut(world, evaluator, guess, line, horizon)) - worthOf(node.value)));
    runner.score = node.score + (meanOf(gains) * gains.length) / (gains.length + PRIOR);
  }
}

function mayCatchUp({ gains, score }: Runner, leader: Runner): boolean {
  return leader.score - score < BEHIND * standardError(gains.map((gain, index) => gain - leader.gains[index]));
}

/** Settles a close call by rolling the best lines out on the same guesses, and dropping each that falls clearly behind. */
export function settled(world: World, evaluator: Evaluator, ends: readonly Node[], budget: Budget): Node {
  const { variant } = world.board;
  const guesses = guessesFor(world);
  // A larger pack makes each step dearer, and the game longer too.
  const share = shareFor(variant) * shareFor(variant);
  const lastStep = evaluator.steps + share * budget.raceSteps;
  const horizon = budget.raceHorizon ?? horizonOf(variant);
  const most = usefulGuesses(world, horizon);
  const forecasts = canForecast(variant) && world.unseenCount > 0 ? Math.ceil(share * budget.forecasts) : 0;
  const runners = runnersAmong(forecasts > 0 ? withForecasts(world, ends, forecasts) : ends);
  let field = runners.map((node): Runner => ({ node, line: movesOf(node), gains: [], score: node.score }));
  for (let made = 1; field.length > 1 && made <= most && evaluator.steps < lastStep; made++) {
    runHeat(world, evaluator, field, guesses.next().value, horizon);
    field.sort((one, other) => other.score - one.score);
    const [leader] = field;
    if (made % BATCH === 0) field = field.filter((runner) => runner === leader || mayCatchUp(runner, leader));
  }
  return field[0].node;
}
