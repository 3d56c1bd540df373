import { Attempt } from '../src/core/play/attempt.ts';
import { deal } from '../src/core/rules/deal.ts';
import { legalMoves } from '../src/core/rules/legal-moves.ts';
import { variantName, variantsOf, type Variant } from '../src/core/rules/variant.ts';
import { expertAtHand } from '../src/expert/at-hand.ts';
import { games } from '../src/games/index.ts';
import { playOut } from '../src/expert/play-out.ts';
import { adviserFor } from '../src/hint/adviser-for.ts';
import { hint } from '../src/hint/hint.ts';
import { stopwatch } from './measuring.ts';

export interface Job {
  readonly name: string;
  readonly deals: number;
  readonly timed: number;
}

export interface Measured {
  /** How each game played by Hint alone ended, and the processor time for them all. */
  readonly ends: readonly Attempt['state'][];
  readonly ms: number;
  /** The processor time for each hint of the timed games. */
  readonly times: readonly number[];
}

/** The timed player makes some other move than Hint's this often, since Hint has more to do once its plan is left. */
export const STRAY_EVERY = 7;
const MOST_TIMED_MOVES = 300;

/** Each is asked of a new adviser, which has no plan from the one before. */
function timeEveryHint(variant: Variant, number: number): number[] {
  const attempt = new Attempt(deal(variant, number));
  const times: number[] = [];
  while (times.length < MOST_TIMED_MOVES) {
    const elapsed = stopwatch();
    const { move } = hint(adviserFor(variant, expertAtHand), attempt);
    times.push(elapsed());
    if (move === null) break;
    const legal = legalMoves(attempt.board);
    attempt.play([times.length % STRAY_EVERY === 0 ? legal[times.length % legal.length] : move]);
  }
  return times;
}

/** The timed games come last, so that they do not wait for the compiler. */
export default function measure({ name, deals, timed }: Job): Measured {
  const [variant] = games.flatMap(variantsOf).filter((other) => variantName(other) === name);
  const elapsed = stopwatch();
  const ends = Array.from({ length: deals }, (_, index) => {
    const attempt = new Attempt(deal(variant, index + 1));
    playOut(adviserFor(variant, expertAtHand), attempt);
    return attempt.state;
  });
  const ms = elapsed();
  return { ends, ms, times: Array.from({ length: timed }, (_, index) => timeEveryHint(variant, index + 1)).flat() };
}
