// The Coach's reasoning is written once, as generators that hand out small jobs and are given the answers. Whoever
// drives them decides where the jobs run: on the same thread, on Node's worker threads or in a browser's workers.

import type { Position } from '../../core/model/position.ts';
import type { Findings } from '../findings.ts';
import type { Budget } from './budget.ts';
import type { Job, JobInput, JobName, JobOutput, Reply } from './jobs.ts';

/** A job, several pieces of work to run side by side on threads 0, 1, 2…, or null at a good moment to pause. */
export type Request = Job | Work<void>[] | null;

export type Work<Result> = Generator<Request, Result, Reply<unknown> | undefined>;

/** What every step of the Coach's reasoning is given. */
export interface Context {
  readonly findings: Findings;
  readonly budget: Budget;
  readonly threads: number;
  /** Called whenever a position gets its verdict. */
  readonly onProgress?: () => void;
}

/** The same context with only that fraction of the budget that is left, and at most that many nodes. */
export function within(context: Context, fraction: number, mostNodes?: number): Context {
  return { ...context, budget: context.budget.part(fraction, mostNodes) };
}

export function* runJob<Name extends JobName>(
  { findings, budget }: Context,
  name: Name,
  position: Position,
  input: JobInput<Name>,
): Work<JobOutput<Name>> {
  const reply = (yield { name, topic: findings.topic, position, input }) as Reply<JobOutput<Name>>;
  budget.spend(reply.nodes);
  return reply.value;
}

/** Runs one piece of work on each thread, and waits for them all. The pieces cannot spread further themselves. */
export function* onEveryThread({ threads }: Context, workOf: (thread: number) => Work<void>): Work<void> {
  if (threads === 1) yield* workOf(0);
  else yield Array.from({ length: threads }, (_, thread) => workOf(thread));
}

/** Works through the items on every thread, each taking the next as it comes free, until the budget is over. */
export function* forEach<Item>(
  context: Context,
  items: readonly Item[],
  workOf: (item: Item, alone: Context) => Work<unknown>,
): Work<void> {
  const waiting = items.values();
  const alone = { ...context, threads: 1 };
  yield* onEveryThread(context, function* () {
    while (!context.budget.over) {
      const next = waiting.next();
      if (next.done) return;
      yield* workOf(next.value, alone);
      yield null;
    }
  });
}

/** Shares one thread among several pieces of work, by the nodes that each has spent. They change over at pauses. */
export function* takingTurns(pieces: readonly { readonly work: Work<void>; readonly share: number }[]): Work<void> {
  let members = pieces.map((piece) => ({ ...piece, served: 0 }));
  while (members.length > 0) {
    const member = members.reduce((least, other) => (other.served < least.served ? other : least));
    let step = member.work.next();
    while (!step.done && step.value !== null) {
      const reply = yield step.value;
      member.served += (reply?.nodes ?? 0) / member.share;
      step = member.work.next(reply);
    }
    if (step.done) members = members.filter((other) => other !== member);
    yield null;
  }
}
