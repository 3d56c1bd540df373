import { Board } from '../../core/board.ts';
import type { Position } from '../../core/position.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Entry } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import { Anneal } from './anneal.ts';
import { Pretence } from './pretence.ts';
import { Proof } from './proof.ts';

/** Annealing's nodes for each of the proof's, by rotations left. Its nodes are about ten times cheaper. */
const ANNEAL_SHARES = [4, 40, 200];

/** The searches for games whose piles rotate, and whose suits are built both ways on piles that never refill. */
export function planRotating(position: Position, memory: Memory): Entry[] {
  const proof = { share: 1, start: () => new DepthFirst(position, memory, new Proof()) };
  if (new Pretence(new Board(position), 'together').play() > 0) return [proof];
  const share = ANNEAL_SHARES[Math.min(position.rotations, ANNEAL_SHARES.length - 1)];
  return [{ share, start: () => new Anneal(position) }, proof];
}
