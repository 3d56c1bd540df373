import { Attempt, type Step } from '../core/play/attempt.ts';
import { keyOf, type Findings } from './findings.ts';
import type { Verdict } from '../solver/solve.ts';

/** How long to search each position: briefly while closing in on the turning point, and longer once there. */
export interface Effort {
  readonly brief: number;
  readonly long: number;
}

/**
 * The positions of a game, one before each step and one after the last, named by the attempt's cursor. All before a
 * winnable one are winnable and all after a lost one are lost, so two cursors describe the whole game.
 */
export class Review {
  readonly steps: readonly Step[];
  readonly findings: Findings;
  private readonly copy: Attempt;
  private readonly keys: number[];

  constructor({ start, deal }: Pick<Attempt, 'start' | 'deal'>, steps: readonly Step[], findings: Findings) {
    this.steps = [...steps];
    this.findings = findings;
    this.copy = new Attempt(start, deal);
    this.keys = [keyOf(this.copy)];
    for (const step of steps) {
      this.copy.play(step);
      this.keys.push(keyOf(this.copy));
    }
    findings.infer(this.copy);
  }

  /** -1 while no position is proved winnable. */
  get lastWinnable(): number {
    return this.keys.findLastIndex((key) => this.findings.verdictAt(key) === 'winnable');
  }

  /** One past the end while no position is proved lost. */
  get firstLost(): number {
    const first = this.keys.findIndex((key) => this.findings.verdictAt(key) === 'unwinnable');
    return first < 0 ? this.keys.length : first;
  }

  /** Whether every position has its verdict. */
  get settled(): boolean {
    return this.firstLost === this.lastWinnable + 1;
  }

  verdictAt(cursor: number): Verdict {
    if (cursor <= this.lastWinnable) return 'winnable';
    return cursor >= this.firstLost ? 'unwinnable' : 'unknown';
  }

  /** The review's own copy of the game, at that cursor until the next call. */
  at(cursor: number): Attempt {
    this.copy.seek(cursor);
    return this.copy;
  }

  /**
   * Names the searches worth making, one by one: brief ones that bisect towards each end of the unknown stretch, then
   * long ones at its start. The caller adds each result to the findings before asking for the next.
   */
  *searches({ brief, long }: Effort): Generator<{ cursor: number; seconds: number }> {
    // Long searches start just after the last win, and reach further ahead for as long as they go on winning.
    let stride = 1;
    for (;;) {
      const { lastWinnable, firstLost } = this;
      const hurried = this.undecided(brief);
      const cursor =
        between(lastWinnable, hurried.at(0) ?? firstLost) ?? between(hurried.at(-1) ?? lastWinnable, firstLost);
      if (cursor !== null) {
        yield { cursor, seconds: brief };
        continue;
      }
      const halfway = between(lastWinnable, this.undecided(long).at(0) ?? firstLost);
      if (halfway === null) return;
      yield { cursor: Math.min(lastWinnable + stride, halfway), seconds: long };
      stride *= 2;
    }
  }

  /** The cursors of the unknown positions that have had a search of that length. */
  private undecided(seconds: number): number[] {
    const { lastWinnable, firstLost } = this;
    return this.keys.flatMap((key, cursor) =>
      cursor > lastWinnable && cursor < firstLost && this.findings.effortAt(key) >= seconds ? [cursor] : [],
    );
  }
}

function between(low: number, high: number): number | null {
  return high - low > 1 ? Math.floor((low + high) / 2) : null;
}
