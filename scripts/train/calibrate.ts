import { meanOf } from '../../src/expert/statistics.ts';
import { calibrated, termsOf, type Calibration } from '../../src/expert/value/calibration.ts';
import type { Luck, Trial } from './trial.ts';

/** What is expected before any trial, and how firmly: one over the variance of each term's weight. */
const EXPECTED: Calibration = [1, 0.2, 0.8, -1, 0];
const FIRMNESS = [10, 2, 0.5, 0.3, 2];
/** The positions of a game share its result, so together they count as no more than this many. */
const WORTH_OF_A_GAME = 4;
const SWEEPS = 200;

interface Example {
  readonly terms: readonly number[];
  readonly result: number;
  readonly weight: number;
}

/** Logistic regression with a Gaussian prior, by Newton's method on one weight at a time. */
function regress(examples: readonly Example[], games: number): Calibration {
  const scale = (WORTH_OF_A_GAME * games) / examples.reduce((sum, { weight }) => sum + weight, 0);
  const fitted = [...EXPECTED];
  for (let sweep = 0; sweep < SWEEPS * fitted.length; sweep++) {
    const term = sweep % fitted.length;
    let slope = FIRMNESS[term] * (EXPECTED[term] - fitted[term]);
    let curve = FIRMNESS[term];
    for (const { terms, result, weight } of examples) {
      const chance = calibrated(fitted, terms);
      slope += scale * weight * terms[term] * (result - chance);
      curve += scale * weight * terms[term] ** 2 * chance * (1 - chance);
    }
    fitted[term] += slope / curve / 2;
  }
  return fitted.map((weight) => Math.round(weight * 1000) / 1000);
}

function pointsOf({ chance, others, circumstances }: Luck, calibration: Calibration): number {
  const fair = (brisk: number): number => calibrated(calibration, termsOf(brisk, circumstances));
  return fair(chance) - meanOf(others.map(fair));
}

/**
 * Fits twice. The second time, the luck of the cards that turned up after a position is taken off its game's result.
 * That luck is 0 on average, so the fit is as true as before, and needs far fewer games (a control variate).
 */
export function fitCalibration(trials: readonly Trial[]): Calibration {
  const fit = (pointsFor: (luck: Luck) => number): Calibration => {
    const examples = trials.flatMap(({ won, positions, weight, luck }) =>
      positions.map(({ at, chance, circumstances }) => ({
        terms: termsOf(chance, circumstances),
        result: luck.reduce((left, later) => left - (later.at > at ? pointsFor(later) : 0), Number(won)),
        weight,
      })),
    );
    return regress(examples, trials.filter(({ positions }) => positions.length > 0).length);
  };
  const rough = fit(() => 0);
  return fit((luck) => pointsOf(luck, rough));
}
