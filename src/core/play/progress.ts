import { apply } from '../rules/apply.ts';
import { Board } from '../model/board.ts';
import type { Card } from '../model/card.ts';
import { isDeadEnd } from './dead-end.ts';
import { Explorer } from './explorer.ts';
import { movesOf, spendingMove, type Line } from './line.ts';
import { DRAW, type Move } from '../model/move.ts';
import type { Position } from '../model/position.ts';
import { NO_PILE, hasEndlessStock } from '../rules/variant.ts';

/** Keeps the search within a few milliseconds, so that a move stays instant. */
const MOST_STEPS = 3000;

/** The cards that the waste offers: its exposed one, and all that an endless stock can bring there. */
function cardsOnOffer(board: Board): Card[] {
  const { variant, sizes, mark } = board;
  const { stock, waste } = variant;
  if (waste === NO_PILE) return [];
  const cards: Card[] = [];
  // The rest of this pass and one whole pass show all that any later one can.
  const draws = hasEndlessStock(variant) ? 2 * (sizes[stock] + sizes[waste]) : 0;
  for (let drawn = 0; drawn <= draws; drawn++) {
    if (drawn > 0) apply(board, DRAW);
    if (sizes[waste] > 0) cards.push(board.exposed(waste));
  }
  board.rewind(mark);
  return [...new Set(cards)];
}

/** A short way to progress from the explorer's position; `unknown` where the search was cut short. */
export function wayForward(explorer: Explorer, mostSteps = MOST_STEPS): Move[] | 'stuck' | 'unknown' {
  const { board, root } = explorer;
  const onOffer = cardsOnOffer(board);
  const lines: Line[] = [];
  const ways: Move[][] = [];
  const visit = (line: Line): void => {
    const spending = spendingMove(board);
    if (line.progress) ways.push(movesOf(line));
    else if (spending) ways.push([...movesOf(line), spending]);
    else lines.push(line);
  };
  visit(root);
  for (let next = 0; ways.length === 0; next++) {
    if (next === lines.length) return 'stuck';
    if (explorer.steps > mostSteps) return 'unknown';
    explorer.goTo(lines[next]);
    if (!isDeadEnd(board, root.bestHome, onOffer)) explorer.extend(lines[next], visit);
  }
  return ways[0];
}

/**
 * Whether any sequence of moves makes progress: `unknown` where the search was cut short.
 * `bestHome` is the most cards that the foundations have held in this game.
 */
export function prospectOf(position: Position, bestHome: number): 'progress' | 'stuck' | 'unknown' {
  const board = new Board(position);
  if (spendingMove(board)) return 'progress';
  const way = wayForward(new Explorer(board, bestHome));
  return typeof way === 'string' ? way : 'progress';
}
