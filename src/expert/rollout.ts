import type { Face } from '../core/model/card.ts';
import type { Move } from '../core/model/move.ts';
import { apply } from '../core/rules/apply.ts';
import { hasEndlessStock } from '../core/rules/variant.ts';
import { Random } from '../solver/search/random.ts';
import { BRISK } from './budget.ts';
import { Search } from './search.ts';
import { movesOf } from './trail.ts';
import { WON, valueOfLoss, type Evaluator } from './value/evaluator.ts';
import type { Value } from './value/network.ts';
import type { Guess, World } from './world.ts';

/** How many rollouts the network's own opinion of a line is worth. */
export const PRIOR = 4;
const MOST_GUESSES = 64;

/** Where a rollout turns up only one card, there is no more to learn once it has met them all. */
export function usefulGuesses({ board, unseenCount }: World, horizon: number): number {
  const { rules, stock } = board.variant;
  const turnsOne = horizon === 1 && (rules.stock?.to !== 'tableau' || board.sizes[stock] === 0);
  return unseenCount === 0 ? 1 : turnsOne ? Math.min(unseenCount, MOST_GUESSES) : MOST_GUESSES;
}

function shuffled({ unseen }: World, random: Random): Face[] {
  const faces: Face[] = [];
  unseen.forEach((copies, face) => {
    for (let copy = 0; copy < copies; copy++) {
      const place = random.below(faces.length + 1);
      faces.push(faces[place]);
      faces[place] = face;
    }
  });
  return faces;
}

/** Guesses at the unseen cards. Unless `random` is given, they follow from which cards those are and nothing else. */
export function shufflesFor(world: World, count: number, random = new Random(world.unseenCount)): Guess[] {
  return Array.from({ length: count }, () => shuffled(world, random));
}

/**
 * The same for rollouts that meet only the first few cards. Each shuffle is used in all its rotations, so that every card
 * comes first equally often, which takes much of the luck out of a mean.
 */
export function* guessesFor(world: World): Generator<Guess, never> {
  const random = new Random(world.unseenCount);
  for (;;) {
    const faces = shuffled(world, random);
    let turn = 0;
    do yield [...faces.slice(turn), ...faces.slice(0, turn)];
    while (++turn < faces.length);
  }
}

/**
 * Plays the line, and then briskly that many of its own, with the guess supplying the cards as they turn up. Returns the
 * value of the last, and leaves the world as it was. It stops early at a chance of `sure`.
 */
export function rollOut(
  world: World,
  evaluator: Evaluator,
  guess: Guess,
  line: readonly Move[],
  horizon: number,
  sure = Infinity,
): Value {
  const { board, now } = world;
  let bestHome = board.home;
  let value = WON;
  // A player goes through an endless stock before anything else, since that costs nothing.
  if (hasEndlessStock(board.variant)) world.revealStock(guess);
  for (const move of line) apply(board, move);
  for (let made = 0; made < horizon; made++) {
    world.reveal(guess);
    bestHome = Math.max(bestHome, board.home);
    const best = board.won ? null : new Search(world, evaluator, bestHome).run(BRISK);
    value = best ? best.value : board.won ? WON : valueOfLoss(world);
    if (!best || value.win >= sure) break;
    for (const move of movesOf(best)) apply(board, move);
  }
  world.rewind(now);
  return value;
}
