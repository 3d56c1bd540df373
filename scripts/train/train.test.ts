import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { calibrated, termsOf } from '../../src/expert/value/calibration.ts';
import { ROWS } from '../../src/expert/value/patterns.ts';
import { Network, WIDTH } from '../../src/expert/value/network.ts';
import { scratchFolder } from '../../src/testing/command.ts';
import { variantNamed } from '../../src/testing/positions.ts';
import { fitCalibration } from './calibrate.ts';
import { learningFrom } from './learner.ts';
import { ROUND, learnRound, readRun, writeRun } from './run.ts';
import { selfPlay } from './self-play.ts';

const { folder } = scratchFolder();
const golf = variantNamed('golf');
const newRun = () => ({ learning: learningFrom(new Float32Array(ROWS * WIDTH), 0), games: 0, recent: [], trials: [] });

function playRound(run) {
  const network = new Network(run.learning.steady);
  const episodes = Array.from({ length: ROUND }, (_, index) =>
    selfPlay(golf, { network, borrowed: false }, 1 + run.games + index),
  ).flat();
  learnRound(run, episodes);
  return episodes;
}

describe('training', () => {
  it('learns that a deal of Golf is seldom won, and goes on from its file as if it had not stopped', () => {
    const run = newRun();
    playRound(run);
    writeRun(join(folder, 'run.bin'), run);
    const resumed = readRun(join(folder, 'run.bin'));
    const [{ turns }] = playRound(run);
    playRound(resumed);
    expect(resumed.learning.steady.every((weight, at) => weight === run.learning.steady[at])).toBe(true);
    const { end } = turns[0];
    expect(new Network(run.learning.weights).valueOf(end, end.length).win).toBeLessThan(0.45);
  });

  const circumstances = { unseen: 0.2, unsolved: false };
  const positions = [{ at: 0, chance: 0.5, circumstances }];
  const fittedChance = (trials) => calibrated(fitCalibration(trials), termsOf(0.5, circumstances));

  it('calibrates to the share of trials won', () => {
    const trials = Array.from({ length: 400 }, (_, index) => ({ won: index % 5 > 0, positions, weight: 1, luck: [] }));
    expect(fittedChance(trials)).toBeCloseTo(0.8, 1);
  });

  it('is not misled by a run of lucky cards', () => {
    // One card decides each game, and is as often good as bad. In these trials it was good four times in five.
    const luckOf = (won) => [{ at: 1, chance: Number(won), others: [0, 1], circumstances }];
    const trials = Array.from({ length: 400 }, (_, index) => index % 5 > 0).map((won) => ({
      won,
      positions,
      weight: 1,
      luck: luckOf(won),
    }));
    expect(fittedChance(trials)).toBeCloseTo(0.5, 1);
  });
});
