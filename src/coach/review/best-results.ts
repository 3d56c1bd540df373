import { bestTry, carriedPast } from '../lines/best-try.ts';
import { QUICK_NODES } from '../search.ts';
import { forEach, within, type Context, type Work } from '../work/work.ts';
import type { Drop } from './moments.ts';
import { searchAt } from './narrow.ts';
import type { Timeline } from './timeline.ts';

const SAMPLES = 8;
const SAMPLE_NODES = 3 * QUICK_NODES;

/** For each position, the most cards that any line found from it gets home. The game itself is one such line. */
export function bestResults(game: Timeline): number[] {
  const { lastWinnable, findings, keys, home, start } = game;
  const results: number[] = [];
  for (let at = keys.length - 1, most = 0; at >= 0; at--) {
    most =
      at <= lastWinnable ? start.variant.cards.length : Math.max(most, home[at], findings.bestAt(keys[at])?.home ?? 0);
    results[at] = most;
  }
  return results;
}

/** Offers each undecided position the line of the one before, so that a drop is not merely a shorter search. */
function* carryForward(game: Timeline): Work<void> {
  for (let at = Math.max(1, game.lastWinnable + 1); at < game.firstLost; at++) {
    const origin = game.at(at - 1);
    const best = carriedPast(origin, bestTry(game.findings, origin).moves, game.moves[at - 1]);
    if (best.home === origin.variant.cards.length) game.findings.addWin(game.at(at), best.moves);
    else game.findings.addBest(game.at(at), best);
    yield null;
  }
}

/** The position whose next move, to an undecided position, costs the most cards. -1 where none costs any. */
function largestDrop(game: Timeline): number {
  const results = bestResults(game);
  let found = { at: -1, size: 0 };
  for (let at = Math.max(0, game.lastWinnable); at + 1 < game.firstLost; at++) {
    const size = results[at] - results[at + 1];
    if (size > found.size) found = { at, size };
  }
  return found.at;
}

/** Gives the undecided stretch its best results, and finds the move after which they fall the most. */
export function* findDrop(context: Context, game: Timeline): Work<Drop | null> {
  const searched = new Set<number>();
  function* sample(at: number, alone: Context): Work<void> {
    searched.add(at);
    yield* searchAt(alone, game, at, { slot: 'side', aim: 'win', nodes: SAMPLE_NODES });
  }
  const [first, length] = [game.lastWinnable + 1, game.firstLost - game.lastWinnable - 1];
  const spread = new Set(Array.from({ length: SAMPLES }, (_, index) => first + Math.floor((index * length) / SAMPLES)));
  yield* forEach(within(context, 0.6), [...spread], sample);
  yield* carryForward(game);
  // A drop counts only once the position after it has had a search of its own.
  for (let at = largestDrop(game); at >= 0 && !searched.has(at + 1) && !context.budget.over; at = largestDrop(game)) {
    yield* sample(at + 1, context);
    yield* carryForward(game);
  }
  const at = largestDrop(game);
  if (at < 0) return null;
  const [before, after] = bestResults(game).slice(at);
  const position = game.at(at);
  const line = bestTry(game.findings, position).moves;
  return { kind: 'drop', at, position, played: game.moves[at], before, after, line };
}
