import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Random } from '../../src/solver/search/random.ts';
import type { Trial } from './trial.ts';
import { learn, settleWeights, type Learning } from './learner.ts';
import type { Episode } from './self-play.ts';

/** All that a run needs to go on exactly as if it had not stopped. */
export interface Run {
  readonly learning: Learning;
  games: number;
  /** The latest episodes, which are learned from again. */
  recent: Episode[];
  /** Played with the weights as they are now. */
  trials: Trial[];
}

/** How many games are played with one set of weights. */
export const ROUND = 16;
const MOST_RECENT = 1000;
/** How many old episodes are learned from with each new one. */
const REPLAYS = 3;

/** Learns from the episodes of a round's games. */
export function learnRound(run: Run, episodes: readonly Episode[]): void {
  const random = new Random(run.games);
  run.recent = [...run.recent, ...episodes].slice(-MOST_RECENT);
  for (const episode of episodes) {
    learn(run.learning, episode);
    for (let replay = 0; replay < REPLAYS; replay++) learn(run.learning, run.recent[random.below(run.recent.length)]);
  }
  run.games += ROUND;
  run.trials = [];
  // The mean reaches back over about the last sixth of the run.
  settleWeights(run.learning, Math.min(0.3, (6 * ROUND) / run.games));
}

export function readRun(file: string): Run | null {
  return existsSync(file) ? (deserialize(readFileSync(file)) as Run) : null;
}

export function writeRun(file: string, run: Run): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, serialize(run));
  renameSync(`${file}.new`, file);
}
