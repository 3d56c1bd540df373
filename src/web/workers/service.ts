// All that a worker can be asked. Whatever is too slow for the page's own thread gets an entry here.

import { measure, type Measure } from '../../coach/grade.ts';
import type { Puzzle } from '../../coach/puzzles/puzzle.ts';
import { JobRunner, type Reply } from '../../coach/work/jobs.ts';
import { received, type PostedJob, type PostedPosition } from '../../coach/work/posted.ts';
import type { Move } from '../../core/model/move.ts';
import { loadExpert, type Expert } from '../../expert/expert.ts';
import { games } from '../../games/index.ts';
import { loadAdviser } from '../../hint/adviser-for.ts';
import { solve, type Verdict } from '../../solver/solve.ts';
import { refereeFor, type Referee, type Ruling } from './referee.ts';

export interface PostedPuzzle extends Omit<Puzzle, 'position'> {
  readonly position: PostedPosition;
}

let runner: JobRunner | undefined;
/** That of the latest job which needs one. */
let expert: Expert;
let referee: { readonly key: string; readonly of: Promise<Referee> } | undefined;

/** What was proved about one move of a puzzle helps with the next. */
function refereeOf(puzzle: PostedPuzzle): Promise<Referee> {
  const key = JSON.stringify(puzzle);
  if (referee?.key !== key)
    referee = { key, of: refereeFor({ ...puzzle, position: received(puzzle.position, games) }) };
  return referee.of;
}

export const service = {
  /** Answers once the worker has loaded. */
  ready(): void {},
  /** `threads` is how many workers share the memory. */
  async run(job: PostedJob, threads: number): Promise<Reply<unknown>> {
    const position = received(job.position, games);
    if (['rate', 'odds', 'plan', 'hint'].includes(job.name)) expert = await loadExpert(position.variant);
    runner ??= new JobRunner(() => expert, threads);
    return runner.run({ ...job, position });
  },
  verdict: (start: PostedPosition, nodes: number): Verdict => solve(received(start, games), { nodes }).verdict,
  async measure(posted: PostedPosition): Promise<Measure | null> {
    const start = received(posted, games);
    return measure(await loadAdviser(start.variant), start);
  },
  async judgePuzzle(puzzle: PostedPuzzle, moves: readonly Move[]): Promise<Ruling> {
    return (await refereeOf(puzzle)).judge(moves);
  },
  async answerPuzzle(puzzle: PostedPuzzle, moves: readonly Move[]): Promise<Move[]> {
    const { solution } = puzzle;
    const isOnTheWay = moves.length < solution.length && moves.every((move, at) => move === solution[at]);
    return isOnTheWay ? solution.slice(moves.length) : (await refereeOf(puzzle)).lineAfter(moves);
  },
};

export type Service = typeof service;
