import { Board } from '../../core/model/board.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { Knowledge } from '../../solver/knowledge.ts';
import { Memory } from '../../solver/store/memory.ts';
import { SolverTask, type Verdict } from '../../solver/task.ts';
import { after, keyOf } from '../lines/positions.ts';
import { sameMoveIn } from './obvious.ts';
import type { Puzzle } from './puzzle.ts';

const MEMORY_MB = 64;

/** `open` is a position that can be won, in which the obvious move still loses. */
export type Standing = 'solved' | 'open' | 'lost' | 'unknown';

export type VerdictOf = (position: Position) => Verdict;

/** Verdicts on the positions of one deal, each within a budget of nodes and helped by what the others have proved. */
export function verdictsWithin(nodes: number, knowledge = new Knowledge()): VerdictOf {
  const known = new Map<number, Verdict>();
  return (position) => {
    const key = keyOf(position);
    let verdict = known.get(key);
    if (!verdict) {
      const task = new SolverTask(position, { memory: new Memory(MEMORY_MB), knowledge });
      known.set(key, (verdict = task.advance(nodes)));
      task.release();
    }
    return verdict;
  };
}

/** How a position that the player has reached stands. A puzzle is solved once its obvious move can do no more harm. */
export function standingOf(
  { position: start, obvious }: Omit<Puzzle, 'solution'>,
  reached: Position,
  verdictOf: VerdictOf,
): Standing {
  const verdict = verdictOf(reached);
  if (verdict !== 'winnable') return verdict === 'unwinnable' ? 'lost' : 'unknown';
  const tempting = sameMoveIn(reached, start, obvious);
  return tempting === null || verdictOf(after(reached, [tempting])) === 'winnable' ? 'solved' : 'open';
}

/** A shortest line that solves the puzzle from a position; null if none is among that many positions. */
export function solutionFrom(
  puzzle: Omit<Puzzle, 'solution'>,
  from: Position,
  verdictOf: VerdictOf,
  limit: number,
): Move[] | null {
  const seen = new Set([keyOf(from)]);
  const lines: Move[][] = [[]];
  for (const line of lines) {
    const position = after(from, line);
    for (const move of legalMoves(new Board(position))) {
      const next = after(position, [move]);
      const { size } = seen;
      if (seen.add(keyOf(next)).size === size) continue;
      if (seen.size > limit) return null;
      const standing = standingOf(puzzle, next, verdictOf);
      if (standing === 'solved') return [...line, move];
      if (standing === 'open') lines.push([...line, move]);
    }
  }
  return null;
}
