import { ROWS } from '../../src/expert/value/patterns.ts';
import { OUTPUTS, PROGRESS, WIDTH, WIN, outputOf, type Value } from '../../src/expert/value/network.ts';
import { Random } from '../../src/solver/search/random.ts';
import type { Episode } from './self-play.ts';

/** A row's step is this over the root of how often it has been used, so that rare patterns learn as soon as common ones. */
const RATE = 0.05;
const FIRST_USES = 20_000;
/** Uses beyond these no longer slow a row, since its targets move as the play improves. */
const MOST_USES = 1_000_000;
const HIDDEN_RATE = 0.9;
const OUTPUT_RATE = 2e-4;
/** The errors in progress are the smaller, and would be drowned. */
const PROGRESS_EMPHASIS = 2;
/** The share of a target that comes from later than the next line. */
const LAMBDA = 0.4;
const RIVAL_WEIGHT = 18;
/** A gap far larger than this is luck after all, and is given less weight. */
const USUAL_GAP = 0.1;

/** All that training carries from one round to the next. */
export interface Learning {
  readonly weights: Float32Array;
  /** A running mean of the weights, with less noise in it: these play, and are shipped. */
  readonly steady: Float32Array;
  readonly uses: Float32Array;
}

/** Goes on from weights that were learned from that many games. */
export function learningFrom(weights: Float32Array, games: number): Learning {
  const uses = Float32Array.from({ length: ROWS }, (_, row) => (weights[row * WIDTH + OUTPUTS] === 0 ? 0 : games));
  return { weights, steady: weights.slice(), uses };
}

/** Weights that are all alike would stay so. */
function scatter(weights: Float32Array, row: number, size: number): void {
  const random = new Random(row);
  for (let lane = OUTPUTS; lane < WIDTH; lane++) weights[row * WIDTH + lane] ||= size * (2 * random.fraction() - 1);
}

/** A position run through the weights as they are now. */
interface Pass extends Value {
  readonly rows: Uint16Array;
  readonly sums: readonly number[];
}

const scratch = new Float64Array(WIDTH);

function forward(weights: Float32Array, rows: Uint16Array): Pass {
  for (let lane = 0; lane < WIDTH; lane += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let index = 0; index < rows.length; index++) {
      const at = rows[index] * WIDTH + lane;
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
    }
    scratch[lane] = a;
    scratch[lane + 1] = b;
    scratch[lane + 2] = c;
    scratch[lane + 3] = d;
  }
  return {
    rows,
    sums: Array.from(scratch),
    win: outputOf(weights, scratch, WIN),
    progress: outputOf(weights, scratch, PROGRESS),
  };
}

const rates = new Float64Array(ROWS);

/** One step of gradient descent on the cross-entropy of both outputs, given how far each falls short. */
function descend({ weights, uses }: Learning, { rows, sums }: Pass, error: Value): void {
  const gradient = scratch;
  gradient[WIN] = error.win;
  gradient[PROGRESS] = PROGRESS_EMPHASIS * error.progress;
  for (let lane = OUTPUTS; lane < WIDTH; lane++) {
    let back = 0;
    for (let output = 0; output < OUTPUTS; output++) {
      back += gradient[output] * weights[output * WIDTH + lane];
      weights[output * WIDTH + lane] += OUTPUT_RATE * gradient[output] * Math.abs(sums[lane]);
    }
    gradient[lane] = HIDDEN_RATE * back * Math.sign(sums[lane]);
  }
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (uses[row] === 0) scatter(weights, row, 0.01);
    if (uses[row] < MOST_USES) uses[row]++;
    rates[index] = RATE / Math.sqrt(FIRST_USES + uses[row]);
  }
  for (let lane = 0; lane < WIDTH; lane += 4) {
    const a = gradient[lane];
    const b = gradient[lane + 1];
    const c = gradient[lane + 2];
    const d = gradient[lane + 3];
    for (let index = 0; index < rows.length; index++) {
      const at = rows[index] * WIDTH + lane;
      const rate = rates[index];
      weights[at] += rate * a;
      weights[at + 1] += rate * b;
      weights[at + 2] += rate * c;
      weights[at + 3] += rate * d;
    }
  }
}

/** `base`, and `share` times the way from `from` to `to`. */
function shifted(base: Value, from: Value, to: Value, share: number): Value {
  return {
    win: base.win + share * (to.win - from.win),
    progress: base.progress + share * (to.progress - from.progress),
  };
}

const NOTHING: Value = { win: 0, progress: 0 };

/**
 * TD(λ), from the end of a game backwards. Targets come from the weights as they are now, so an old game still serves.
 *
 * Most of a TD error is the luck of the card that turned up. A rival had the same card, so the gap between its error
 * and the played line's is nearly free of luck, and is given far more weight (differential training).
 */
export function learn(learning: Learning, { turns, result }: Episode): void {
  const { weights } = learning;
  for (let output = 0; output < OUTPUTS; output++) scatter(weights, output, 0.4);
  let target = result;
  let next: Uint16Array | Value = result;
  const valueOf = (after: Uint16Array | Value): Value =>
    after instanceof Uint16Array ? forward(weights, after) : after;
  for (const { end, onTheWay, rival } of turns.toReversed()) {
    const played = forward(weights, end);
    const before = onTheWay && forward(weights, onTheWay);
    let error = shifted(NOTHING, played, target, 1);
    if (rival) {
      const other = forward(weights, rival.end);
      const gap = shifted(shifted(NOTHING, valueOf(next), valueOf(rival.next), 1), played, other, -1);
      const weight = RIVAL_WEIGHT / (1 + Math.abs(gap.win) / USUAL_GAP);
      descend(learning, other, shifted(NOTHING, NOTHING, gap, weight));
      error = shifted(error, NOTHING, gap, -weight);
    }
    if (before) descend(learning, before, shifted(NOTHING, before, played, 1));
    descend(learning, played, error);
    target = shifted(played, played, target, LAMBDA);
    next = end;
  }
}

/** Moves the steady weights that share of the way to the latest. */
export function settleWeights({ weights, steady }: Learning, share: number): void {
  for (let at = 0; at < weights.length; at++) steady[at] += share * (weights[at] - steady[at]);
}
