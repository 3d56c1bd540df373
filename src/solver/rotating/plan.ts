import { Board } from '../../core/model/board.ts';
import type { Position } from '../../core/model/position.ts';
import { BestFirst } from '../best-first.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Entry } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import { SAFE_MOVES, type Tactics } from '../tactics.ts';
import { Anneal } from './anneal.ts';
import { RotationGuide } from './guide.ts';
import { Pretence } from './pretence.ts';
import { Proof } from './proof.ts';

/** By rotations left. Annealing's nodes are about ten times cheaper than the others'. */
const SHARES = [
  { anneal: 20, staged: 1, proof: 10 },
  { anneal: 100, staged: 10, proof: 2 },
  { anneal: 200, staged: 20, proof: 1 },
];

function stagedTactics(): Tactics {
  let pretence: Pretence | undefined;
  return { ...SAFE_MOVES, isLost: (board) => (pretence ??= new Pretence(board, 'together')).play() > 0 };
}

/** The searches for games whose piles rotate, and whose suits are built both ways on piles that never refill. */
export function planRotating(position: Position, memory: Memory): Entry[] {
  const { variant, rotations } = position;
  const shares = SHARES[Math.min(rotations, SHARES.length - 1)];
  const proof = { share: shares.proof, start: () => new DepthFirst(position, memory, new Proof()) };
  if (new Pretence(new Board(position), 'together').play() > 0) return [proof];
  return [
    { share: shares.anneal, start: () => new Anneal(position) },
    { share: shares.staged, start: () => new BestFirst(position, memory, stagedTactics(), new RotationGuide(variant)) },
    proof,
  ];
}
