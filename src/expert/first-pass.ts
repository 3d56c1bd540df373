// Play before an endless stock has been seen. The network knows only positions with that stock in view, so it is guessed.

import type { Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { BRISK, type Breadth } from './budget.ts';
import { shufflesFor } from './rollout.ts';
import { Search } from './search.ts';
import { isFirstPass } from './situation.ts';
import type { Evaluator } from './value/evaluator.ts';
import type { World } from './world.ts';

const GUESSES = 3;
const GLANCE: Breadth = { ...BRISK, steps: 100, stepsToEnd: 100 };
/** A line need not wait for the stock if, on average, it scores within this of the best that the stock allows. */
const CLOSE = 0.12;
/** One lucky guess counts for no more than this. */
const MOST_SHORTFALL = 1;

/** Names the unseen cards of an endless stock by a guess, and says whether there were any. */
export function guessStock(world: World): boolean {
  const isUnseen = isFirstPass(world.board.position());
  if (isUnseen) world.revealStock(shufflesFor(world, 1)[0]);
  return isUnseen;
}

/** Whether the rest of the stock is likely to allow something clearly better than this line, which draws no card. */
export function isWorthWaiting(world: World, evaluator: Evaluator, bestHome: number, line: readonly Move[]): boolean {
  const { board, now } = world;
  let shortfall = 0;
  for (const guess of shufflesFor(world, GUESSES)) {
    world.revealStock(guess);
    const own = askAfter(board, line, () => evaluator.score());
    const best = new Search(world, evaluator, bestHome).run(GLANCE);
    shortfall += Math.min((best?.score ?? own) - own, MOST_SHORTFALL);
    world.rewind(now);
  }
  return shortfall > GUESSES * CLOSE;
}
