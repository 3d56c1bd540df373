import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { Attempt } from '../core/play/attempt.ts';
import { movesHome } from '../core/play/questions.ts';
import { choiceName, type Variant } from '../core/rules/variant.ts';
import { playOut } from '../expert/play-out.ts';
import type { Adviser } from '../hint/adviser.ts';
import { solve } from '../solver/solve.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** How many positions the solver may look at. A deal that needs more has no grade. */
export const GRADING_NODES = 200_000;

/**
 * Three numbers, each of which counts only where those before it are equal: the cards that Hint leaves, the cards that
 * a hasty player leaves where Hint wins, and the solver's nodes. No clock has a say in any of them.
 */
export type Difficulty = readonly number[];

/** The least difficulty of a medium deal, and of a hard one. */
export type GradeLimits = readonly Difficulty[];

export interface Measure {
  readonly difficulty: Difficulty;
  /** A winning line. */
  readonly moves: Move[];
}

/** The least difficulty of a deal that Hint loses, and of one that a hasty player loses. */
const HINT_LOSES: Difficulty = [1, 0, 0];
const HASTE_LOSES: Difficulty = [0, 1, 0];

/** A kind of deal must be this common among the winnable ones to make a grade, or New would take too long to find it. */
const LEAST_SHARE = 0.03;
/** Where cards can come back from a foundation, haste and Hint might undo each other's moves for ever. */
const MOST_HASTY_MOVES = 800;

export function compareDifficulty(one: Difficulty, other: Difficulty): number {
  return one.map((number, place) => number - other[place]).find(Boolean) ?? 0;
}

/** The fewest cards that are not yet home at any point of a game played by Hint alone: 0 where Hint wins. */
export function cardsHintLeaves(adviser: Adviser, start: Position): number {
  const attempt = new Attempt(start);
  playOut(adviser, attempt);
  return start.variant.cards.length - attempt.bestHome;
}

/** The same for a player who sends every card home the moment that it can go, and otherwise follows Hint. */
export function cardsHasteLeaves(adviser: Adviser, start: Position): number {
  const { variant } = start;
  const attempt = new Attempt(start);
  while (!attempt.board.won && attempt.moves.length < MOST_HASTY_MOVES) {
    const move = movesHome(attempt.board).at(0) ?? adviser.line(attempt).at(0);
    if (move === undefined) break;
    attempt.play([move]);
  }
  return variant.cards.length - attempt.bestHome;
}

/** The first two numbers of a deal's difficulty. */
export function cardsLeftByPlayers(adviser: Adviser, start: Position): [byHint: number, byHaste: number] {
  const byHint = cardsHintLeaves(adviser, start);
  return [byHint, byHint === 0 ? cardsHasteLeaves(adviser, start) : 0];
}

/** Null where the solver finds no win. */
export function measure(adviser: Adviser, start: Position): Measure | null {
  const { verdict, moves, nodes } = solve(start, { nodes: GRADING_NODES });
  return verdict === 'winnable' ? { difficulty: [...cardsLeftByPlayers(adviser, start), nodes], moves } : null;
}

/**
 * The limits for a sample of one variant's deals. Hard is the hardest third, but never a deal that Hint wins unless it
 * wins nearly all. Medium begins where Hint or else haste starts to lose, if that leaves deals on either side.
 */
export function limitsFrom(sample: readonly Difficulty[]): GradeLimits {
  const sorted = [...sample].sort(compareDifficulty);
  const below = (limit: Difficulty): number => sorted.filter((one) => compareDifficulty(one, limit) < 0).length;
  const isCommon = (count: number): boolean => count >= sorted.length * LEAST_SHARE;
  const third = sorted[Math.floor((sorted.length * 2) / 3)];
  const kind = [HINT_LOSES, HASTE_LOSES].find((limit) => isCommon(sorted.length - below(limit)));
  const hard = kind && compareDifficulty(kind, third) > 0 ? kind : third;
  const medium = [HINT_LOSES, HASTE_LOSES].find(
    (limit) => isCommon(below(limit)) && isCommon(below(hard) - below(limit)),
  );
  return [medium ?? sorted[Math.floor(below(hard) / 2)], hard];
}

/** As scripts/game-data.ts measured them. Until it has, a deal is easy if even haste wins it, and hard if Hint loses it. */
export function limitsOf(variant: Variant): GradeLimits {
  return variant.game.generated.grades[choiceName(variant)] ?? [HASTE_LOSES, HINT_LOSES];
}

export function gradeOf(difficulty: Difficulty, limits: GradeLimits): Grade {
  return GRADES[limits.filter((limit) => compareDifficulty(difficulty, limit) >= 0).length];
}

/** Null where the solver finds no win. */
export function gradeDeal(adviser: Adviser, start: Position): Grade | null {
  const measured = measure(adviser, start);
  return measured && gradeOf(measured.difficulty, limitsOf(start.variant));
}
