import { grouped } from '../../wording/names.ts';
import { wilsonInterval, winnability, type Tally } from '../../solver/winnability.ts';

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function range([low, high]: readonly [number, number]): string {
  return `${percent(low)} to ${percent(high)}`;
}

function table(rows: readonly [label: string, value: string][]): string {
  return rows.map(([label, value]) => `${label.padEnd(14)}${value}\n`).join('');
}

export function solverSummary(tally: Tally): string {
  const { deals, lower, upper, interval } = winnability(tally);
  return table([
    ['deals', grouped(deals)],
    ['winnable', grouped(tally.winnable)],
    ['unwinnable', grouped(tally.unwinnable)],
    ['unknown', grouped(tally.unknown)],
    ['lower bound', `${percent(lower)} (if every unknown deal is lost)`],
    ['upper bound', `${percent(upper)} (if every unknown deal can be won)`],
    ['95% interval', range(interval)],
  ]);
}

/** A deal that Hint loses may still be winnable, so this gives Hint's own rate and no upper bound. */
export function hintSummary(tally: Tally): string {
  const { deals, lower } = winnability(tally);
  return table([
    ['deals', grouped(deals)],
    ['won', grouped(tally.winnable)],
    ['not won', grouped(deals - tally.winnable)],
    ['win rate', percent(lower)],
    ['95% interval', range(wilsonInterval(tally.winnable, deals))],
  ]);
}
