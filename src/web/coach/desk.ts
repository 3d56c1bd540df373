import { signal } from '@preact/signals';
import type { Attempt } from '../../core/play/attempt.ts';
import { success, type Problem, type Result } from '../../core/result.ts';
import { Findings } from '../../coach/findings.ts';
import type { Effort, Review } from '../../coach/review.ts';
import type { Table } from '../table/table.ts';
import { RemoteSolver } from './remote-solver.ts';
import type { View } from './view.ts';

/** How long the first answer may take. */
export const FIRST_SECONDS = 2.5;
export const FIRST_EFFORT: Effort = { brief: 0.25, long: FIRST_SECONDS };

/** Each "Think longer" has four times the time of the search before it. */
export function longer(seconds: number): number {
  return seconds * 4;
}

export function greater({ brief, long }: Effort): Effort {
  return { brief: longer(brief), long: longer(long) };
}

/** What the Coach's activities share: the panel, the solver, and what is known. One activity goes on at a time. */
export class Desk {
  readonly table: Table;
  readonly view = signal<View | null>(null);
  private readonly solver = new RemoteSolver();
  private readonly findings = new WeakMap<Attempt, Findings>();
  private activity = new AbortController();

  constructor(table: Table) {
    this.table = table;
  }

  /** The game on the table. */
  get attempt(): Attempt {
    return this.table.session.scene.peek().attempt;
  }

  findingsOf(attempt = this.attempt): Findings {
    const findings = this.findings.get(attempt) ?? new Findings();
    this.findings.set(attempt, findings);
    return findings;
  }

  /** Ends the activity in hand. The signal ends the new one in its turn, after which it must show nothing more. */
  begin(): AbortSignal {
    this.activity.abort();
    this.activity = new AbortController();
    return this.activity.signal;
  }

  show(view: View): void {
    this.view.value = view;
  }

  close(): void {
    this.begin();
    this.view.value = null;
  }

  /** Puts a late answer in the table's message, unless that would knock a selected card out of the player's hand. */
  tell(text: string): void {
    if (!this.table.remark.peek().selection) this.table.say(text);
  }

  apologise({ message }: Problem, retry: () => void): void {
    this.begin();
    this.show({
      headline: 'The Coach is not working',
      note: 'Your game goes on.',
      actions: [{ label: 'Try again', run: retry }],
    });
    this.tell(`${message} Your game goes on.`);
  }

  /** Searches the attempt's position, and adds the result to the findings. */
  async search(attempt: Attempt, findings: Findings, seconds: number, signal: AbortSignal): Promise<Result<null>> {
    const reached = { position: attempt.position, visited: [...attempt.visited] };
    const solution = await this.solver.solve(reached.position, seconds, signal);
    if (!solution.ok) return solution;
    findings.learn(reached, solution.value, signal.aborted ? 0 : seconds);
    return success(null);
  }

  /** Closes in on the move at which the reviewed game turned. */
  async narrow(review: Review, effort: Effort, signal: AbortSignal, onProgress?: () => void): Promise<Result<null>> {
    const { findings } = review;
    for (const { cursor, seconds } of review.searches(effort)) {
      const attempt = review.at(cursor);
      if (findings.infer(attempt) !== 'unknown') continue;
      const searched = await this.search(attempt, findings, seconds, signal);
      if (!searched.ok || signal.aborted) return searched;
      onProgress?.();
    }
    return success(null);
  }
}
