// The network learns the chances of brisk play. The expert searches further and has the solver for the end, so it wins
// more often than that: a logistic regression on its own games says by how much.

import type { Position } from '../../core/model/position.ts';
import { isUnknown } from '../../core/model/unknown.ts';
import { hasEndlessStock } from '../../core/rules/variant.ts';
import type { Effort } from '../budget.ts';
import { logistic, logit } from './network.ts';

/** A weight for each of the `termsOf` a position. */
export type Calibration = readonly number[];

export const UNCALIBRATED: Calibration = [1, 0, 0, 0, 0];

/** An estimate never claims to be sure. */
const LEAST = 0.001;

function unsure(chance: number): number {
  return Math.max(LEAST, Math.min(chance, 1 - LEAST));
}

export interface Circumstances {
  /** The share of the pack that is unseen, but for an endless stock, which can be seen at no cost. */
  readonly unseen: number;
  /** Whether every card is in view, and yet the solver has found no win. */
  readonly unsolved: boolean;
}

export function circumstancesOf({ variant, piles }: Position, effort: Effort): Circumstances {
  const unknown = piles.map((cards) => cards.filter(isUnknown).length);
  const all = unknown.reduce((sum, count) => sum + count);
  const unseen = all - (hasEndlessStock(variant) ? unknown[variant.stock] : 0);
  return { unseen: unseen / variant.cards.length, unsolved: all === 0 && effort === 'full' };
}

export function termsOf(briskChance: number, { unseen, unsolved }: Circumstances): number[] {
  const odds = logit(unsure(briskChance));
  return [odds, Number(unseen > 0), unseen, Number(unsolved), odds * unseen];
}

export function calibrated(calibration: Calibration, terms: readonly number[]): number {
  return unsure(logistic(terms.reduce((sum, term, index) => sum + term * calibration[index], 0)));
}
