import { Attempt } from '../../src/core/play/attempt.ts';
import { deal } from '../../src/core/rules/deal.ts';
import type { Searcher as SearcherName, Weights } from '../../src/core/rules/game.ts';
import type { Variant } from '../../src/core/rules/variant.ts';
import { playOut } from '../../src/expert/play-out.ts';
import { Adviser } from '../../src/hint/adviser.ts';
import { openStrategy } from '../../src/hint/open/open-strategy.ts';
import { SEARCH_SIZES, weightsFor } from '../../src/hint/open/weights.ts';
import { solve } from '../../src/solver/solve.ts';
import { solverWeights } from '../../src/solver/tunable.ts';

export interface Budget {
  /** The solver's budget for a deal. */
  readonly nodes: number;
}

/** Hint or the solver, as the tuner sees it. */
export interface Searcher {
  readonly weights: (variant: Variant) => Weights;
  /** The weights that are left alone unless they are asked for by name. */
  readonly fixed: readonly string[];
  /** How well it does on a deal, from 0 to 1. */
  readonly score: (variant: Variant, number: number, budget: Budget) => number;
}

/** A lost game earns up to this much for its cards home, which steadies the tuning of a game that is seldom won. */
const CONSOLATION = 0.4;
/** An undecided deal counts as this many budgets, and no deal as less than this part of one. */
const UNDECIDED = 3;
const EASY = 0.01;

export const SEARCHERS: Readonly<Record<SearcherName, Searcher>> = {
  hint: {
    weights: weightsFor,
    // A larger search always plays better, so tuning would only make Hint slow.
    fixed: Object.keys(SEARCH_SIZES),
    score(variant, number) {
      const attempt = new Attempt(deal(variant, number));
      if (playOut(new Adviser(openStrategy(variant)), attempt)) return 1;
      return (CONSOLATION * attempt.bestHome) / variant.cards.length;
    },
  },
  solver: {
    weights: solverWeights,
    fixed: [],
    score(variant, number, budget) {
      const { verdict, nodes } = solve(deal(variant, number), { nodes: budget.nodes });
      const effort = verdict === 'unknown' ? UNDECIDED : Math.max(EASY, nodes / budget.nodes);
      return Math.log(UNDECIDED / effort) / Math.log(UNDECIDED / EASY);
    },
  },
};

/** The variant with these weights in place of the game's own. */
export function withWeights(variant: Variant, name: SearcherName, usual: Weights): Variant {
  const { game } = variant;
  const generated = { ...game.generated, weights: { ...game.generated.weights, [name]: { usual } } };
  return { ...variant, game: { ...game, generated } };
}
