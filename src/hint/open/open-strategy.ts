import { Board } from '../../core/model/board.ts';
import { askAfter } from '../../core/play/questions.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { heuristicFor } from '../../expert/heuristics/family.ts';
import { explore, type Depth, type Strategy } from '../strategy.ts';
import { LookAhead } from './look-ahead.ts';
import { weightsFor, type SearchWeights } from './weights.ts';

function third(size: number): number {
  return Math.ceil(size / 3);
}

/** A beam search over a heuristic, which sees several times as many positions as the expert could in the time. */
export function openStrategy(variant: Variant): Strategy {
  const long = weightsFor(variant);
  const { width, lastWidth, steps, shortlist, stride } = long;
  const weights: Record<Depth, SearchWeights> = {
    long,
    short: {
      ...long,
      width: third(width),
      lastWidth: third(lastWidth),
      steps: third(steps),
      shortlist: third(shortlist),
    },
    thorough: { ...long, width: 24, lastWidth: 24, steps: 9000, patience: 40 },
  };
  return {
    stride,
    outlook: (situation, depth, barred) =>
      new LookAhead(explore(situation), weights[depth], depth === 'thorough' ? 'every move' : 'likely moves').plan(
        barred,
      ),
    bestOpening: (situation, openings) =>
      new LookAhead(explore(situation, Infinity), weights.short).bestOpening(openings),
    dislikes(seen, move) {
      const board = new Board(seen);
      const heuristic = heuristicFor(board);
      heuristic.focus?.();
      return askAfter(board, [move], () => heuristic.score()) < heuristic.score();
    },
  };
}
