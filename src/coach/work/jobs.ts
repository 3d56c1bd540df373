import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Expert, Odds, OddsOptions } from '../../expert/expert.ts';
import { adviserFor } from '../../hint/adviser-for.ts';
import { shortened } from '../../solver/lines/shorten.ts';
import { lessonOf, type Lesson } from '../lines/lesson.ts';
import type { Reason } from '../reasons/reason.ts';
import { whyLost, type Question } from '../reasons/why-lost.ts';
import { rate, type Rating, type RatingOrder } from '../review/rating.ts';
import { freshWin } from './fresh-win.ts';
import { Searches, type SearchOrder, type SearchResult } from './searches.ts';

/** A job's answer, and how many positions it cost. */
export interface Reply<Value> {
  readonly value: Value;
  readonly nodes: number;
}

/** What a job that is no search is charged, so that a budget of nodes bounds those too. */
const HINT_NODES = 1000;
const LIGHT_NODES = 100;
const RATING_NODES = { quick: 1500, full: 15_000 };

type OddsOrder = Pick<OddsOptions, 'only'> & { readonly moves: readonly Move[] };
type ExpertOf = (variant: Variant) => Expert;

/** All that may take longer than a frame. Inputs and answers are plain data, since they cross between threads. */
const JOBS = {
  search(position: Position, order: SearchOrder, searches: Searches): Reply<SearchResult> {
    const value = searches.advance(position, order);
    return { value, nodes: value.nodes };
  },
  freshWin(position: Position, order: { seed: number; nodes: number; ms: number }, searches: Searches): Reply<Move[]> {
    searches.release();
    return freshWin(position, order, searches.memory);
  },
  rate(start: Position, order: RatingOrder, _: Searches, expertOf: ExpertOf): Reply<Rating> {
    return { value: rate(expertOf(start.variant), start, order), nodes: RATING_NODES[order.effort] };
  },
  odds(start: Position, { moves, only }: OddsOrder, _: Searches, expertOf: ExpertOf): Reply<Odds> {
    return { value: expertOf(start.variant).odds({ start, moves }, { only }), nodes: RATING_NODES.full };
  },
  plan(start: Position, moves: readonly Move[], _: Searches, expertOf: ExpertOf): Reply<readonly Move[]> {
    return { value: expertOf(start.variant).line({ start, moves }), nodes: RATING_NODES.full };
  },
  lesson(position: Position, { played, line }: { played: Move; line: readonly Move[] }): Reply<Lesson> {
    return { value: lessonOf(position, played, line), nodes: LIGHT_NODES };
  },
  shorten(position: Position, line: readonly Move[]): Reply<Move[]> {
    return { value: shortened(position, [...line]), nodes: LIGHT_NODES };
  },
  reason(position: Position, question: Question): Reply<Reason | null> {
    return { value: whyLost(position, question), nodes: HINT_NODES };
  },
  hint(start: Position, moves: readonly Move[], _: Searches, expertOf: ExpertOf): Reply<readonly Move[]> {
    return { value: adviserFor(start.variant, expertOf).line({ start, moves }), nodes: HINT_NODES };
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>['value'];

export interface Job {
  readonly name: JobName;
  /** Tells one deal's jobs from another's, so that a thread knows when to forget what it has learnt. */
  readonly topic: number;
  readonly position: Position;
  readonly input: unknown;
}

type Handler = (position: Position, input: unknown, searches: Searches, expertOf: ExpertOf) => Reply<unknown>;

const USUAL_MEMORY_MB = 256;

/** Does the jobs of one thread, and keeps what they learn for as long as they are about the same deal. */
export class JobRunner {
  private readonly expertOf: ExpertOf;
  private readonly megabytes: number;
  private current: { readonly topic: number; readonly searches: Searches } | null = null;

  /** The cap is for all the threads together. Half of it is left to the program around the searches. */
  constructor(expertOf: ExpertOf, threads = 1, memoryMb = USUAL_MEMORY_MB) {
    if (!(memoryMb >= 0)) throw new RangeError('the limit memoryMb must be a number, 0 or more');
    this.expertOf = expertOf;
    this.megabytes = memoryMb / 2 / threads;
  }

  readonly run = ({ name, topic, position, input }: Job): Reply<unknown> => {
    if (this.current?.topic !== topic) {
      this.current?.searches.release();
      this.current = { topic, searches: new Searches(this.megabytes) };
    }
    return (JOBS[name] as Handler)(position, input, this.current.searches, this.expertOf);
  };
}
