import type { Job, Reply } from './jobs.ts';
import type { Work } from './work.ts';

/** Runs a job on the thread of that number. */
export type Dispatch = (job: Job, thread: number) => Reply<unknown> | Promise<Reply<unknown>>;

/** The longest that the work holds the calling thread before it lets the event loop run. */
const LONGEST_HOLD_MS = 25;

/** Does the work without a break. Pieces that could run side by side run one after another. */
export function drive<Result>(work: Work<Result>, run: (job: Job) => Reply<unknown>): Result {
  let step = work.next();
  while (!step.done) {
    const request = step.value;
    if (Array.isArray(request)) for (const piece of request) drive(piece, run);
    step = work.next(request === null || Array.isArray(request) ? undefined : run(request));
  }
  return step.value;
}

/** Does the work with its jobs on other threads, or on this one with breaks for the event loop. */
export async function driveAsync<Result>(work: Work<Result>, dispatch: Dispatch, thread = 0): Promise<Result> {
  let heldSince = performance.now();
  let step = work.next();
  while (!step.done) {
    const request = step.value;
    let reply: Reply<unknown> | undefined;
    if (Array.isArray(request)) await Promise.all(request.map((piece, index) => driveAsync(piece, dispatch, index)));
    else if (request !== null) {
      const answer = dispatch(request, thread);
      reply = await answer;
      if (answer instanceof Promise) heldSince = performance.now();
    }
    if (performance.now() - heldSince > LONGEST_HOLD_MS) {
      await new Promise((resume) => setTimeout(resume));
      heldSince = performance.now();
    }
    step = work.next(reply);
  }
  return step.value;
}
