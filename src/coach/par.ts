import type { GameRecord } from '../core/play/game-record.ts';
import { QUICK_NODES } from './search.ts';
import { forEach, runJob, type Context, type Work } from './work/work.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const NODES_A_SEED = 8 * QUICK_NODES;

/** Enough for every search that par makes, so that the same win always has the same par. */
export const PAR_NODES = 2 * SEEDS.length * NODES_A_SEED;

/** The length of the shortest win known for a game that has been won: the player's own shortened, or the solver's. */
export function* par(context: Context, { start, moves }: GameRecord): Work<number> {
  let shortest = (yield* runJob(context, 'shorten', start, moves)).length;
  yield* forEach(context, SEEDS, function* (seed, alone) {
    const line = yield* runJob(alone, 'freshWin', start, { seed, nodes: NODES_A_SEED, ms: alone.budget.msLeft });
    if (line.length > 0) shortest = Math.min(shortest, line.length);
  });
  return shortest;
}
