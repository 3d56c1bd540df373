// Games that show every card are scored by heuristics: by Hint alone, and by the expert beside its network.

import type { Board } from '../../core/model/board.ts';
import { ACE } from '../../core/model/card.ts';
import { buildsFromBothEnds } from '../../core/play/scopes.ts';
import { hasBuilding } from '../../core/rules/facts.ts';
import type { Weights } from '../../core/rules/game.ts';
import { tunedWeights, type Variant } from '../../core/rules/variant.ts';
import { BURIAL_WEIGHTS, BurialHeuristic } from './burial.ts';
import { CLEARING_WEIGHTS, ClearingHeuristic } from './clearing.ts';
import type { Heuristic } from './heuristic.ts';
import { ROOM_WEIGHTS, RoomHeuristic } from './room.ts';
import { ROTATING_WEIGHTS, RotatingHeuristic } from './rotating.ts';
import { RUN_WEIGHTS, RunHeuristic } from './runs.ts';

interface Family {
  readonly defaults: Weights;
  readonly heuristic: (board: Board) => Heuristic;
}

function family<Own extends Weights>(defaults: Own, Kind: new (board: Board, weights: Own) => Heuristic): Family {
  return {
    defaults,
    heuristic: (board) => new Kind(board, { ...defaults, ...tunedWeights(board.variant, 'hint') }),
  };
}

const BURIAL = family(BURIAL_WEIGHTS, BurialHeuristic);
const ROOM = family(ROOM_WEIGHTS, RoomHeuristic);
const ROTATING = family(ROTATING_WEIGHTS, RotatingHeuristic);
const RUNS = family(RUN_WEIGHTS, RunHeuristic);
const CLEARING = family(CLEARING_WEIGHTS, ClearingHeuristic);

/** Any heuristic leads to legal moves, so a wrong choice here costs only strength. */
function familyOf(variant: Variant): Family {
  const { rules, traits } = variant;
  if (rules.foundationMoves === 'collect') return RUNS;
  if (!hasBuilding(variant)) return CLEARING;
  if (rules.rotations > 0 && traits.has('build-same') && buildsFromBothEnds(variant)) return ROTATING;
  const fromAces = rules.foundations.every(
    ({ base, build, suits }) =>
      base === ACE && build.suit === 'same' && build.steps.join() === '1' && !suits.includes('any'),
  );
  return fromAces && rules.tableau.build.steps.join() === '-1' ? ROOM : BURIAL;
}

/** The defaults, for any weight that the game does not set. */
export function heuristicWeights(variant: Variant): Weights {
  return familyOf(variant).defaults;
}

export function heuristicFor(board: Board): Heuristic {
  return familyOf(board.variant).heuristic(board);
}
