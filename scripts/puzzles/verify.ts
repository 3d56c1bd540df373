import { standingOf, verdictsWithin } from '../../src/coach/puzzles/judge.ts';
import { after } from '../../src/coach/lines/positions.ts';
import type { Puzzle } from '../../src/coach/puzzles/puzzle.ts';
import { plainReason } from '../../src/coach/reasons/why-lost.ts';
import { Board } from '../../src/core/model/board.ts';
import { isFaceDown } from '../../src/core/model/card.ts';
import { Attempt } from '../../src/core/play/attempt.ts';
import { legalMoves } from '../../src/core/rules/legal-moves.ts';
import { faultOf } from '../../src/record/accept.ts';

const NODES = 200_000;

/**
 * What is wrong with a puzzle, or null. Every win is replayed by the rules, and every loss is proved twice: by the
 * solver, and by the reason that the player is given, which shares no code with it.
 */
export function faultOfPuzzle(puzzle: Puzzle): string | null {
  const { position, obvious, solution } = puzzle;
  const verdictOf = verdictsWithin(NODES);
  const legal = legalMoves(new Board(position));
  const losing = legal.filter((move) => verdictOf(after(position, [move])) !== 'winnable');
  if (faultOf(position) || position.piles.flat().some(isFaceDown))
    return 'it is not a position with every card in view';
  if (!losing.includes(obvious)) return 'the obvious move does not lose';
  if (losing.length * 2 < legal.length) return 'more than half of the moves keep the win';
  for (const lost of losing.map((move) => after(position, [move]))) {
    if (verdictOf(lost) !== 'unwinnable' || !plainReason(lost)) return 'a wrong move is not proved to lose';
  }
  const attempt = new Attempt(position);
  if (!attempt.play(solution).ok) return 'its solution is not legal';
  return standingOf(puzzle, attempt.position, verdictOf) === 'solved' ? null : 'its solution does not solve it';
}
