/** How many deals got each verdict. */
export interface Tally {
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
}

/** Shares of all deals, from 0 to 1. */
export interface Winnability {
  readonly deals: number;
  /** If every unknown deal is lost. */
  readonly lower: number;
  /** If every unknown deal can be won. */
  readonly upper: number;
  /** The 95% interval, which allows both for the unknown deals and for the luck of the sample. */
  readonly interval: readonly [low: number, high: number];
}

const Z_95 = 1.959964;

/** Wilson's score interval, which unlike the usual one stays honest near 0% and 100%, where most of these games lie. */
export function wilsonInterval(wins: number, deals: number): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (wins + square / 2) / (deals + square);
  const reach = (Z_95 * Math.sqrt((wins * (deals - wins)) / deals + square / 4)) / (deals + square);
  return [wins === 0 ? 0 : centre - reach, wins === deals ? 1 : centre + reach];
}

/** The tally must count at least one deal. */
export function winnability({ winnable, unwinnable, unknown }: Tally): Winnability {
  const deals = winnable + unwinnable + unknown;
  const [low] = wilsonInterval(winnable, deals);
  const [, high] = wilsonInterval(winnable + unknown, deals);
  return { deals, lower: winnable / deals, upper: (winnable + unknown) / deals, interval: [low, high] };
}
