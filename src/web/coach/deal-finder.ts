import { signal } from '@preact/signals';
import type { Problem } from '../../core/result.ts';
import type { Variant } from '../../core/variant.ts';
import { measuredLimits } from '../../games/grades.ts';
import { gradeOf, plainLimits, type Grade } from '../../solver/grade.ts';
import { shuffledAttempt } from '../session/deals.ts';
import { keepDeal, readyDeal } from './ready-deals.ts';
import { RemoteSolver } from './remote-solver.ts';

/** Bounds a search for a rare grade, which would otherwise drain a battery. */
const MOST_SHUFFLES = 300;

export interface Wish {
  readonly variant: Variant;
  readonly grade: Grade;
}

export interface Progress {
  readonly shuffles: number;
  readonly ended: boolean;
  readonly problem?: Problem;
}

/** Shuffles until a deal of the wished grade is ready. It has a worker of its own, so that no answer waits for it. */
export class DealFinder {
  readonly progress = signal<Progress>({ shuffles: 0, ended: true });
  private readonly solver = new RemoteSolver();
  private wish: Wish | null = null;

  /** Starts a search unless one is going on, which takes up the new wish at its next shuffle. Null ends it. */
  seek(wish: Wish | null): void {
    this.wish = wish;
    if (this.progress.peek().ended) void this.search();
  }

  private async search(): Promise<void> {
    let shuffles = 0;
    let problem: Problem | undefined;
    while (this.wish && !readyDeal(this.wish.variant, this.wish.grade) && shuffles < MOST_SHUFFLES && !problem) {
      this.progress.value = { shuffles: shuffles++, ended: false };
      problem = await this.tryShuffle(this.wish.variant);
    }
    this.solver.close();
    this.progress.value = { shuffles, ended: true, problem };
  }

  /** Keeps a winnable deal whatever its grade, for the day on which that grade is wanted. */
  private async tryShuffle(variant: Variant): Promise<Problem | undefined> {
    const { start, deal } = shuffledAttempt(variant);
    const measured = await this.solver.measure(start);
    if (!measured.ok) return measured.error;
    if (measured.value && deal !== null) {
      const grade = gradeOf(measured.value.difficulty, measuredLimits(variant) ?? plainLimits(variant.cards.length));
      keepDeal(variant, { grade, deal, moves: measured.value.moves });
    }
    return undefined;
  }
}
