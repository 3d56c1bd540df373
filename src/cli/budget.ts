import type { Limits } from '../solver/solve.ts';

export interface BudgetOptions {
  readonly time?: number;
  readonly nodes?: number;
}

/** `--nodes` without `--time` lifts the clock. With neither, a command has its usual time. */
export function limitsOf({ time, nodes }: BudgetOptions, usualSeconds = 10): Limits {
  return { nodes, seconds: time ?? (nodes === undefined ? usualSeconds : undefined) };
}
