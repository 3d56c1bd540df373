import { wrap, type Remote } from 'comlink';
import type { Position } from '../../core/model/position.ts';
import { failure, success, type Result } from '../../core/result.ts';
import type { Measure } from '../../coach/grade.ts';
import type { Job, Reply } from '../../coach/work/jobs.ts';
import { posted } from '../../coach/work/posted.ts';
import type { Service } from './worker.ts';

/** A worker that the system ends for want of memory sends no word, so one that is this late is taken for dead. */
const SPARE_SECONDS = 20;
const MEASURING_SECONDS = 100;

const NOT_STARTED = 'The Coach could not be started. Check your connection and try again.';
const DIED = 'The Coach stopped working, perhaps for lack of memory.';

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<Service>;
}

/** One worker, which starts at the first call, and again at the next call after a failure. */
export class RemoteWorker {
  private connection: Connection | null = null;

  ready(): Promise<Result<void>> {
    return this.call(0, (service) => service.ready());
  }

  run(job: Job, threads: number): Promise<Result<Reply<unknown>>> {
    return this.call(0, (service) => service.run({ ...job, position: posted(job.position) }, threads));
  }

  measure(start: Position): Promise<Result<Measure | null>> {
    return this.call(MEASURING_SECONDS, (service) => service.measure(posted(start)));
  }

  /** Ends the worker, and so frees its memory. */
  close(): void {
    this.connection?.worker.terminate();
    this.connection = null;
  }

  private connect(): Connection | null {
    try {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      return { worker, service: wrap<Service>(worker) };
    } catch {
      return null;
    }
  }

  private async call<T>(seconds: number, work: (service: Remote<Service>) => Promise<T>): Promise<Result<T>> {
    const connection = (this.connection ??= this.connect());
    if (!connection) return failure(NOT_STARTED);
    const watching = new AbortController();
    const result = await Promise.race([
      work(connection.service).then(success, () => failure(DIED)),
      breakdown(connection.worker, seconds + SPARE_SECONDS, watching.signal).then(failure),
    ]);
    watching.abort();
    if (!result.ok && this.connection === connection) this.close();
    return result;
  }
}

/** Resolves with the reason if the worker fails or stays silent. */
function breakdown(worker: Worker, seconds: number, signal: AbortSignal): Promise<string> {
  return new Promise((resolve) => {
    // A script that fails to load raises a plain Event.
    worker.addEventListener('error', (event) => resolve(event.message ? DIED : NOT_STARTED), { signal });
    // Counted in ticks, so that time for which the device slept is not held against the worker.
    const ticking = setInterval(() => {
      if (--seconds <= 0) resolve(DIED);
    }, 1000);
    signal.addEventListener('abort', () => clearInterval(ticking));
  });
}
