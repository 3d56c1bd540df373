import { Attempt } from '../core/play/attempt.ts';
import { followHint } from '../hint/follow.ts';
import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { solve } from '../solver/solve.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** How many positions the solver may look at. A deal that needs more has no grade. */
export const GRADING_NODES = 200_000;

/** Compared by the first number, and where that is equal by the second. No clock has a say in either. */
export type Difficulty = readonly [cardsHintLeaves: number, solverNodes: number];

/** The least difficulty of a medium deal, and of a hard one. */
export type GradeLimits = readonly [medium: Difficulty, hard: Difficulty];

export interface Measure {
  readonly difficulty: Difficulty;
  /** A winning line. */
  readonly moves: Move[];
}

export function compareDifficulty(one: Difficulty, other: Difficulty): number {
  return one[0] - other[0] || one[1] - other[1];
}

/** The fewest cards that are not yet home at any point of a game played by Hint alone: 0 where Hint wins. */
export function cardsHintLeaves(start: Position): number {
  const attempt = new Attempt(start);
  followHint(attempt);
  return start.variant.cards.length - attempt.bestHome;
}

/** Null where the solver finds no win. */
export function measure(start: Position): Measure | null {
  const { verdict, moves, nodes } = solve(start, { nodes: GRADING_NODES });
  return verdict === 'winnable' ? { difficulty: [cardsHintLeaves(start), nodes], moves } : null;
}

/** The limits that cut a sample of one variant's deals into thirds. */
export function limitsFrom(sample: readonly Difficulty[]): GradeLimits {
  const sorted = sample.toSorted(compareDifficulty);
  return [sorted[Math.floor(sorted.length / 3)], sorted[Math.floor((sorted.length * 2) / 3)]];
}

/** For a variant with no sample: easy where Hint wins, and hard where it leaves half the cards. */
export function plainLimits(cards: number): GradeLimits {
  return [
    [1, 0],
    [Math.ceil(cards / 2), 0],
  ];
}

export function gradeOf(difficulty: Difficulty, limits: GradeLimits): Grade {
  return GRADES[limits.filter((limit) => compareDifficulty(difficulty, limit) >= 0).length];
}
