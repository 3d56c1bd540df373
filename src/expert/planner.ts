import { Board } from '../core/model/board.ts';
import type { Plan } from './plan.ts';
import { anchorsOf, type Played, type Situation } from './situation.ts';

const MOST_PLANS = 256;

/** Makes plans, and holds to one for as long as the player does. */
export class Planner {
  private readonly make: (situation: Situation) => Plan;
  /** These save time, and never change an answer. */
  private readonly plans = new Map<string, Plan>();

  constructor(make: (situation: Situation) => Plan) {
    this.make = make;
  }

  /** What is left of the earliest plan that the player has kept to. */
  follow(game: Played): { plan: Plan; situation: Situation } {
    const anchors = anchorsOf(game);
    const situation = anchors[anchors.length - 1];
    for (const { since, ...anchor } of anchors.slice(0, -1)) {
      const { line, exact } = this.planAt(anchor);
      if (exact === 0) return { plan: { line, exact }, situation };
      if (line.length > since.length && since.every((move, index) => move === line[index]))
        return { plan: { line: line.slice(since.length), exact }, situation };
    }
    return { plan: this.planAt(situation), situation };
  }

  private planAt({ seen, bestHome }: Situation): Plan {
    const key = [bestHome, seen.rotations, seen.redeals, ...seen.piles].join(' ');
    const plan = this.plans.get(key) ?? (new Board(seen).won ? { line: [], exact: 1 } : this.make({ seen, bestHome }));
    if (this.plans.size === MOST_PLANS) this.plans.clear();
    this.plans.set(key, plan);
    return plan;
  }
}
