import { Board } from '../../core/board.ts';
import type { Position } from '../../core/position.ts';
import { NO_PILE, hasEndlessStock } from '../../core/variant.ts';
import type { Weights } from '../../core/vocabulary.ts';
import { BestFirst } from '../best-first.ts';
import { DepthFirst } from '../depth-first.ts';
import { jitter } from '../jitter.ts';
import type { Entry, Search } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import { weightsFor } from '../weights.ts';
import { BEAM_SHAPE, Beam, type Judge } from './beam.ts';
import { FOUNDATION_WEIGHTS, FoundationJudge } from './foundation-judge.ts';
import { Lanes } from './lanes.ts';
import { RUN_WEIGHTS, RunJudge } from './run-judge.ts';
import { quickTactics, soundTactics } from './tactics.ts';

/** How far each later round of the beam may move a weight, as a part of it. */
const JITTER = 0.1;
/** While a stock that is dealt once holds more cards than this, a proof is unlikely and gets a small share. */
const LONG_STOCK = 15;
const SMALL_SHARE = 0.06;

/** The weights, a little different in every round but the first. */
function varied<Named extends Weights>(weights: Named, round: number): Named {
  const random = round === 0 ? (): number => 0 : jitter(round);
  const entries = Object.entries(weights).map(([name, weight]) => [name, Math.round(weight * (1 + JITTER * random()))]);
  return Object.fromEntries(entries) as Named;
}

/** For games that are won by building on the tableau: a beam to find wins, and a complete search to prove losses. */
export function planTableau(position: Position, memory: Memory): Entry[] {
  const { variant } = position;
  const { proofShare } = weightsFor(variant, { proofShare: 1 });
  const start = new Board(position);
  const lanes = new Lanes(start);
  const endless = hasEndlessStock(variant);
  const stage =
    endless || variant.stock === NO_PILE ? (): number => 0 : (board: Board): number => board.sizes[variant.stock];
  const judge = (round: number): Judge =>
    variant.rules.foundationMoves === 'collect'
      ? new RunJudge(variant, varied(weightsFor(variant, RUN_WEIGHTS), round))
      : new FoundationJudge(lanes, varied(weightsFor(variant, FOUNDATION_WEIGHTS), round));

  const beam = (): Search =>
    new Beam(position, memory, quickTactics(start, lanes), { shape: weightsFor(variant, BEAM_SHAPE), stage, judge });
  // Depth first is the quicker, but where runs can be shuffled to and fro it wins by lines that nobody could follow.
  const proof = (): Search => {
    const tactics = soundTactics(start, lanes);
    if (endless) return new DepthFirst(position, memory, tactics);
    const scorer = judge(0);
    const score = (board: Board): number => {
      scorer.focus?.(board);
      return scorer.score(board);
    };
    return new BestFirst(position, memory, tactics, { score, stage, stepCost: 1 });
  };
  return [
    { share: 1, start: beam },
    { share: stage(start) > LONG_STOCK ? SMALL_SHARE : proofShare, start: proof },
  ];
}
