import { Board } from '../../core/model/board.ts';
import type { Position } from '../../core/model/position.ts';
import { BestFirst } from '../search/best-first.ts';
import { DepthFirst } from '../search/depth-first.ts';
import type { Entry } from '../search/search.ts';
import type { Context } from '../search/context.ts';
import type { Family } from '../family.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { Restarts } from '../search/restarts.ts';
import { SAFE_MOVES } from '../pruning/safe-moves.ts';
import type { SearchSpace } from '../search/space.ts';
import { ANNEAL_WEIGHTS, Anneal } from './anneal.ts';
import { RotationGuide, STAGE_WEIGHTS } from './guide.ts';
import { Pretence } from './pretence.ts';
import { Proof } from './proof.ts';

/** By rotations left. Annealing's nodes are about ten times cheaper than the others'. */
const SHARES = [
  { anneal: 20, staged: 1, proof: 10 },
  { anneal: 100, staged: 10, proof: 2 },
  { anneal: 200, staged: 20, proof: 1 },
];

function stagedTactics(): SearchSpace {
  let pretence: Pretence | undefined;
  return { ...SAFE_MOVES, isLost: (board) => (pretence ??= new Pretence(board, 'together')).play() > 0 };
}

/** The searches for games whose piles rotate, and whose suits are built both ways on piles that never refill. */
function plan(position: Position, context: Context): Entry[] {
  const { variant, rotations } = position;
  const shares = SHARES[Math.min(rotations, SHARES.length - 1)];
  const proof = { share: shares.proof, proves: true, start: () => new DepthFirst(position, context, new Proof()) };
  if (new Pretence(new Board(position), 'together').play() > 0) return [proof];
  const heuristic = new RotationGuide(variant);
  const { stepCost, crowding, restarts } = heuristic;
  const order = { heuristic, stage: (board: Board): number => heuristic.stage(board), stepCost, crowding };
  const space = stagedTactics();
  const staged = new Restarts((round) => {
    heuristic.begin(round + context.seed * 1000);
    return { search: new BestFirst(position, context, space, order), nodes: restarts.nodes * restarts.growth ** round };
  });
  return [
    { share: shares.anneal, start: () => new Anneal(position) },
    { share: shares.staged, start: () => staged },
    proof,
  ];
}

function holdsFor({ rules }: Variant): boolean {
  const { tableau, foundations } = rules;
  const { steps, suit } = tableau.build;
  return (
    rules.rotations > 0 &&
    rules.stock === null &&
    rules.cells + rules.reserve === 0 &&
    rules.pack.copies === 2 &&
    (rules.foundationMoves === 'none' || rules.foundationMoves === 'transfer') &&
    foundations.length === 2 &&
    foundations.every(({ seeded, build }, index) => seeded && build.steps.join() === (index ? '-1' : '1')) &&
    tableau.take === 'exposed' &&
    tableau.gap === 'nothing' &&
    !tableau.closedOnBase &&
    suit === 'same' &&
    steps.join() === '1,-1'
  );
}

export const ROTATING: Family = { holdsFor, plan, weights: () => ({ ...ANNEAL_WEIGHTS, ...STAGE_WEIGHTS }) };
