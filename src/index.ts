export type { Problem, Result } from './core/result.ts';
export { hint, solve, solveAsync } from './library/advice.ts';
export { copy } from './library/attempt.ts';
export { fairView, reshuffle } from './library/fair-view.ts';
export { daily, deal, games, readRecord } from './library/start.ts';
export type {
  Attempt,
  Bot,
  Budget,
  FairView,
  Game,
  Grade,
  Hint,
  ReadOptions,
  RuleOption,
  Rules,
  Solution,
} from './library/types.ts';
