import { NO_PILE, hasEndlessStock, type Variant } from '../core/rules/variant.ts';
import { isMatching } from './value/relations.ts';

/** How long a search goes on. */
export interface Breadth {
  /** Once it has a line that ends, it stops after expanding this many positions that bring no better one. */
  readonly patience: number;
  /** It expands no position whose score is this far below that line's. */
  readonly slack: number;
  /** The most positions that it values once it has such a line, and the most while it has none. */
  readonly steps: number;
  readonly stepsToEnd: number;
  /** Whether it takes cards back from a foundation, which is seldom of use and makes a dead end far larger. */
  readonly takesBack: boolean;
  /** Whether it also splits runs to no plain purpose. */
  readonly everyMove?: boolean;
  /** False where the stock is only a guess, and the line is for the player to follow. */
  readonly draws?: boolean;
}

/** All that one plan may cost. Each part counts steps, so the plan is the same on any machine. */
export interface Budget extends Breadth {
  /** The solver's positions, once every card has been seen. */
  readonly solverNodes: number;
  /** For working out a small ending in which some have not. */
  readonly endingSteps: number;
  /** For settling a close call: guesses at the stock for each forecast, and steps for all the rollouts. */
  readonly forecasts: number;
  readonly raceSteps: number;
  /** How many lines those rollouts play, where that is not the usual `horizonOf` the rules. */
  readonly raceHorizon?: number;
  /** For a search that tries every move, when the usual one has found no progress. */
  readonly rescueSteps: number;
}

/** The search of a rollout, and of the games that the network learns from. */
export const BRISK: Breadth = { patience: 12, slack: 0.3, steps: 400, stepsToEnd: 400, takesBack: false };

/** The network's search alone, in a few milliseconds, for those who rate many positions. */
export const QUICK: Budget = {
  ...BRISK,
  stepsToEnd: 800,
  takesBack: true,
  solverNodes: 0,
  endingSteps: 0,
  forecasts: 0,
  raceSteps: 0,
  rescueSteps: 3000,
};

/** As much as can be done on the page's own thread. */
export const HINT: Budget = {
  patience: 40,
  slack: 0.5,
  steps: 800,
  stepsToEnd: 600,
  takesBack: true,
  solverNodes: 2500,
  endingSteps: 0,
  forecasts: 110,
  raceSteps: 0,
  rescueSteps: 0,
};

export const FULL: Budget = {
  patience: 100,
  slack: 0.5,
  steps: 1200,
  stepsToEnd: 1500,
  takesBack: true,
  solverNodes: 100_000,
  endingSteps: 150_000,
  forecasts: 600,
  raceSteps: 5000,
  rescueSteps: 30_000,
};

/** With one deck and one card turning up at a time, a race can afford to see the card after that too. */
const DEEP: Budget = { ...FULL, raceSteps: 20_000, raceHorizon: 2 };

/** Where the stock deals to every pile, long tidying pays. With two decks that leaves no steps for a race. */
const WIDE: Budget = { ...FULL, patience: 500, slack: 1, steps: 8000, stepsToEnd: 6000, raceSteps: 20_000 };

/** How hard the expert thinks about the odds. */
export type Effort = 'quick' | 'full';

export function budgetFor(variant: Variant, effort: Effort): Budget {
  if (effort === 'quick') return QUICK;
  const isOneDeck = shareFor(variant) === 1;
  if (variant.rules.stock?.to === 'tableau') return isOneDeck ? WIDE : { ...WIDE, raceSteps: 0 };
  return isOneDeck && horizonOf(variant) === 1 ? DEEP : FULL;
}

/** How many lines a rollout plays. Where most of them only draw a card, one says little. */
export function horizonOf(variant: Variant): number {
  return isMatching(variant) || (variant.waste !== NO_PILE && !hasEndlessStock(variant)) ? 4 : 1;
}

/** A position costs more to value the more cards it has. This share of a budget's steps takes as long as with one deck. */
export function shareFor({ cards }: Variant): number {
  return Math.min(1, 52 / cards.length);
}

/** The same budget with that share of the steps for its search and the solver. */
export function scaled(budget: Budget, share: number): Budget {
  const part = (steps: number): number => Math.ceil(share * steps);
  const { steps, stepsToEnd, solverNodes } = budget;
  return { ...budget, steps: part(steps), stepsToEnd: part(stepsToEnd), solverNodes: part(solverNodes) };
}
