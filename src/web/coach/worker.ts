import { expose } from 'comlink';
import { measure, type Measure } from '../../coach/grade.ts';
import { JobRunner, type Reply } from '../../coach/work/jobs.ts';
import { received, type PostedJob, type PostedPosition } from '../../coach/work/posted.ts';
import { games } from '../../games/index.ts';

let runner: JobRunner | undefined;

const service = {
  /** Answers once the worker has loaded. */
  ready(): void {},
  /** `threads` is how many workers share the memory. */
  run(job: PostedJob, threads: number): Reply<unknown> {
    runner ??= new JobRunner(threads);
    return runner.run({ ...job, position: received(job.position, games) });
  },
  measure(start: PostedPosition): Measure | null {
    return measure(received(start, games));
  },
};

export type Service = typeof service;

expose(service);
