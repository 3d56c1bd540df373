import { Board } from '../core/model/board.ts';
import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Verdict } from '../solver/task.ts';
import type { Findings } from './findings.ts';
import { after, keyOf } from './lines/positions.ts';
import { decide, QUICK_NODES, search } from './search.ts';
import { onEveryThread, within, type Context, type Work } from './work/work.ts';

/** The position itself is searched first: a win there carries over to most moves, and a loss answers for them all. */
const FIRST_SHARE = 0.25;
const FIRST_NODES = QUICK_NODES / 10;
const GROWTH = 3;

/** For every legal move, what is known of the position that it leads to. */
export function verdictsOfMoves(findings: Findings, position: Position): Map<Move, Verdict> {
  const isLost = findings.verdictAt(keyOf(position)) === 'unwinnable';
  const verdictAfter = (move: Move): Verdict => findings.verdictAt(keyOf(after(position, [move])));
  return new Map(legalMoves(new Board(position)).map((move) => [move, isLost ? 'unwinnable' : verdictAfter(move)]));
}

/** Gives every legal move its verdict, the easy ones first. Moves that lead to like positions share one search. */
export function* analyse(context: Context, position: Position): Work<Map<Move, Verdict>> {
  const { findings, budget } = context;
  const root = keyOf(position);
  const outcomes = legalMoves(new Board(position)).map((move) => after(position, [move]));
  const targets = [...new Map(outcomes.map((outcome) => [keyOf(outcome), outcome]))].map(([key, outcome]) => ({
    key,
    outcome,
    nodes: FIRST_NODES,
  }));
  const isWanted = (): boolean => findings.verdictAt(root) !== 'unwinnable';
  if (targets.length > 0) yield* decide(within(context, FIRST_SHARE), position);
  yield* onEveryThread(context, function* (thread) {
    while (!budget.over && isWanted()) {
      const open = targets.filter(({ key }) => findings.verdictAt(key) === 'unknown');
      if (open.length === 0) return;
      const target = open.reduce((least, other) => (other.nodes < least.nodes ? other : least));
      const { nodes } = target;
      target.nodes *= GROWTH;
      yield* search(context, target.outcome, { nodes, seed: thread, nearWin: position, isWanted });
      findings.addPath([root, target.key]);
    }
  });
  return verdictsOfMoves(findings, position);
}
