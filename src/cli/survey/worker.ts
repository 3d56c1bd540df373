import { Attempt } from '../../core/play/attempt.ts';
import { deal } from '../../core/rules/deal.ts';
import { followHint } from '../../hint/follow.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { findGame } from '../../record/fields.ts';
import { formatMoves } from '../../record/format.ts';
import { unwrap } from '../../core/result.ts';
import { variantOf } from '../../core/rules/variant.ts';
import type { Options } from '../../core/rules/vocabulary.ts';
import { games } from '../../games/index.ts';
import { solve, type Verdict } from '../../solver/solve.ts';
import { roundedMs } from '../output.ts';

/** Plain data, since it crosses between threads. */
export interface Task {
  readonly game: string;
  readonly options: Options;
  readonly player: 'solver' | 'hint';
  readonly seconds: number;
  readonly deal: number;
}

export interface Outcome {
  readonly deal: number;
  readonly verdict: Verdict;
  readonly moves: readonly string[];
  readonly ms: number;
}

function playByHint(start: Position): { verdict: Verdict; moves: readonly Move[] } {
  const attempt = new Attempt(start);
  return followHint(attempt) ? { verdict: 'winnable', moves: attempt.moves } : { verdict: 'unknown', moves: [] };
}

export default function playDeal({ game, options, player, seconds, deal: number }: Task): Outcome {
  const variant = unwrap(variantOf(unwrap(findGame(game, games)), options));
  const start = deal(variant, number);
  const began = performance.now();
  const { verdict, moves } = player === 'hint' ? playByHint(start) : solve(start, { seconds });
  return { deal: number, verdict, moves: formatMoves(variant, moves), ms: roundedMs(performance.now() - began) };
}
