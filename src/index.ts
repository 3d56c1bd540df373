export type { Problem, Result } from './core/result.ts';
export { hint, solve, solveAsync } from './library/advice.ts';
export { daily, deal, games, readRecord } from './library/start.ts';
export type { Attempt, Budget, Game, Hint, RuleOption, Rules, Solution } from './library/types.ts';
