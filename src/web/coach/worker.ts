import { expose } from 'comlink';
import type { Position } from '../../core/model/position.ts';
import { unwrap } from '../../core/result.ts';
import { variantOf } from '../../core/rules/variant.ts';
import type { Options } from '../../core/rules/vocabulary.ts';
import { games } from '../../games/index.ts';
import { measure, type Measure } from '../../coach/grade.ts';
import { solveAsync, type Solution } from '../../solver/solve.ts';

/** A position as plain data, since its variant holds functions, which cannot be posted to a worker. */
export interface Posted extends Omit<Position, 'variant'> {
  readonly id: string;
  readonly options: Options;
}

function received({ id, options, piles, rotations }: Posted): Position {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`there is no game ${id}`);
  return { variant: unwrap(variantOf(game, options)), piles, rotations };
}

let search = new AbortController();

const service = {
  solve(position: Posted, seconds: number): Promise<Solution> {
    search = new AbortController();
    return solveAsync(received(position), { seconds, signal: search.signal });
  },
  stop(): void {
    search.abort();
  },
  measure(start: Posted): Measure | null {
    return measure(received(start));
  },
};

export type Service = typeof service;

expose(service);
