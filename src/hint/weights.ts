import type { Board } from '../core/model/board.ts';
import { ACE, KING } from '../core/model/card.ts';
import type { Weights } from '../core/rules/game.ts';
import { tunedWeights, type Variant } from '../core/rules/variant.ts';
import { BURIAL_WEIGHTS, BurialHeuristic } from './heuristics/burial.ts';
import { COLOUR_WEIGHTS, ColourHeuristic } from './heuristics/colours.ts';
import type { Heuristic } from './heuristics/heuristic.ts';
import { ROTATING_WEIGHTS, RotatingHeuristic } from './heuristics/rotating.ts';
import { RUN_WEIGHTS, RunHeuristic } from './heuristics/runs.ts';

/** How much searching is done. These are set by the time that a hint may take, and are not tuned. */
export const SEARCH_SIZES = {
  /** How many lines the search keeps at each move, and how many once no draw or rotation is left. */
  width: 6,
  lastWidth: 16,
  /** The search ends after this many steps, or this many moves that bring nothing better. */
  steps: 3000,
  patience: 5,
  /** How many moves of a plan are made before progress calls for a new one. */
  stride: 1,
  /** How many of the best lines are followed through a rotation or weighed by forecast. */
  shortlist: 16,
  /** How many moves past the next rotation the search looks. */
  glance: 4,
  /** How many orders of the stock a forecast plays out. */
  samples: 0,
};

const LINE_WEIGHTS = {
  /** Against each move, and against drawing unseen cards while progress can be made without them. */
  move: 0.3,
  spend: 0,
  /** Against each move, until the line turns a card up: what can wait is better chosen once that card is known. */
  haste: 0,
  /** For each card that a forecast gets home. */
  forecast: 10,
  /** The share of a line's value that is taken where it first turns a card up, since the player chooses afresh there. */
  caution: 0,
};

export type SearchWeights = Readonly<typeof SEARCH_SIZES & typeof LINE_WEIGHTS>;

// What a game's hint-weights.ts may set, by the heuristic that its rules call for.
export type BurialWeights = SearchWeights & typeof BURIAL_WEIGHTS;
export type ColourWeights = SearchWeights & typeof COLOUR_WEIGHTS;
export type RotatingWeights = SearchWeights & typeof ROTATING_WEIGHTS;
export type RunWeights = SearchWeights & typeof RUN_WEIGHTS;

interface Family {
  readonly defaults: Weights;
  readonly heuristic: (board: Board, unseen: Uint8Array) => Heuristic;
}

function family<Own extends Weights>(
  defaults: Own,
  Kind: new (board: Board, weights: Own, unseen: Uint8Array) => Heuristic,
): Family {
  return {
    defaults,
    heuristic: (board, unseen) => new Kind(board, { ...defaults, ...tunedWeights(board.variant, 'hint') }, unseen),
  };
}

const BURIAL = family(BURIAL_WEIGHTS, BurialHeuristic);
const COLOURS = family(COLOUR_WEIGHTS, ColourHeuristic);
const ROTATING = family(ROTATING_WEIGHTS, RotatingHeuristic);
const RUNS = family(RUN_WEIGHTS, RunHeuristic);

function familyOf({ rules }: Variant): Family {
  const { foundations, tableau } = rules;
  if (rules.foundationMoves === 'collect') return RUNS;
  const bases = foundations.map(({ base, seeded }) => seeded && base);
  if (rules.rotations > 0 && tableau.build.suit === 'same' && bases.includes(ACE) && bases.includes(KING))
    return ROTATING;
  const fromAces = foundations.every(({ base, build }) => base === ACE && build.suit === 'same');
  return tableau.build.suit === 'alternate' && fromAces && rules.reserve === 0 ? COLOURS : BURIAL;
}

/** Every weight in force: the game's own, and the defaults where it has none. */
export function weightsFor(variant: Variant): SearchWeights & Weights {
  return { ...SEARCH_SIZES, ...LINE_WEIGHTS, ...familyOf(variant).defaults, ...tunedWeights(variant, 'hint') };
}

export function heuristicFor(board: Board, unseen: Uint8Array): Heuristic {
  return familyOf(board.variant).heuristic(board, unseen);
}
