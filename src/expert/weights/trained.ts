import type { Calibration } from '../value/calibration.ts';

/** What training leaves for one choice of rules. */
export interface Trained {
  /** How many games of these rules it learned from. */
  readonly games: number;
  readonly calibration: Calibration;
  readonly weights: string;
}
