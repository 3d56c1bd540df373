import { apply } from '../rules/apply.ts';
import { Board } from '../model/board.ts';
import type { Card } from '../model/card.ts';
import { hasRedeals } from '../rules/facts.ts';
import { isDeadEnd } from './dead-end.ts';
import { Explorer, drawsCanWait, playsFromWasteAlone } from './explorer.ts';
import { shortestFirst, type Order } from './frontier.ts';
import { isIdleSplit, splitsCanWait } from './idle-splits.ts';
import { movesOf, spendingMove, type Line } from './line.ts';
import { DRAW, type Move } from '../model/move.ts';
import type { Position } from '../model/position.ts';
import { drawsToShowAll } from './questions.ts';
import { isUnknown } from '../model/unknown.ts';
import { LEGAL } from '../rules/refusal-codes.ts';
import { drawRefusal, foundationRefusal, tableauRefusal } from '../rules/refusal.ts';
import { NO_PILE, isCell, isTableau, type Variant } from '../rules/variant.ts';

export type State = 'playing' | 'won' | 'stuck';

/** Keeps a search within a few milliseconds. */
const MOST_STEPS = 3000;
/** Progress is nearly always a few moves away, so only a game that is dead, or all but, has to wait for this many. */
const STUCK_STEPS = 100_000;
/** Where only whole runs go home, progress may be far off in a sound game too, and every move would wait. */
const STUCK_STEPS_WITH_RUNS = 10_000;

/** How far a search for progress goes before the game is left uncalled. */
export function stuckSteps({ traits }: Variant): number {
  return traits.has('finished-run') ? STUCK_STEPS_WITH_RUNS : STUCK_STEPS;
}

/** The cards that the waste offers: its exposed one, and all that draws and redeals can bring there. */
function cardsOnOffer(board: Board): Card[] {
  const { variant, sizes, mark } = board;
  const { waste } = variant;
  if (waste === NO_PILE) return [];
  const cards: Card[] = [];
  const draws = hasRedeals(variant) ? drawsToShowAll(board) : 0;
  for (let drawn = 0; drawn <= draws; drawn++) {
    if (sizes[waste] > 0) cards.push(board.exposed(waste));
    if (drawRefusal(board) === LEGAL) apply(board, DRAW);
  }
  board.rewind(mark);
  return [...new Set(cards)];
}

function hasPlace(board: Board, card: Card): boolean {
  const { variant, sizes } = board;
  return variant.targetPiles.some((pile) => {
    if (isCell(variant, pile)) return sizes[pile] === 0;
    return (isTableau(variant, pile) ? tableauRefusal : foundationRefusal)(board, pile, card) === LEGAL;
  });
}

/** A way to progress from the explorer's position; `unknown` where the search was cut short. */
export function wayForward(
  explorer: Explorer,
  mostSteps = MOST_STEPS,
  order: Order = shortestFirst,
): Move[] | 'stuck' | 'unknown' {
  const { board, root } = explorer;
  const { variant } = board;
  const onOffer = cardsOnOffer(board);
  const worthTrying = (_: Board, move: Move): boolean => !splitsCanWait(variant) || !isIdleSplit(board, move);
  const offersTheSame = drawsCanWait(variant) && playsFromWasteAlone(variant);
  const frontier = order(board);
  const ways: Move[][] = [];
  const visit = (line: Line): void => {
    const spending = spendingMove(board);
    if (line.progress) ways.push(movesOf(line));
    else if (spending) ways.push([...movesOf(line), spending]);
    else frontier.add(line);
  };
  visit(root);
  while (ways.length === 0) {
    const line = frontier.take();
    if (!line) return 'stuck';
    if (explorer.steps > mostSteps) return 'unknown';
    explorer.goTo(line);
    if (isDeadEnd(board, root.bestHome, onOffer)) continue;
    explorer.moveCards(line, visit, worthTrying);
    // Until one of its cards is played the stock offers the same ones, so it is gone through only for one that fits.
    if (!offersTheSame || onOffer.some((card) => hasPlace(board, card))) explorer.drawAndPlay(line, visit);
  }
  return ways[0];
}

/**
 * A game is stuck only where that is proved from what the player has seen. `bestHome` is the most cards that the
 * foundations have held in this game.
 */
export function stateOf(seen: Position, bestHome: number): State {
  const board = new Board(seen);
  if (board.won) return 'won';
  // Any card that a draw has yet to show may be the way forward.
  const hopesForDraw = drawRefusal(board) === LEGAL && seen.piles[seen.variant.stock].some(isUnknown);
  if (hopesForDraw || spendingMove(board)) return 'playing';
  return wayForward(new Explorer(board, bestHome), stuckSteps(seen.variant)) === 'stuck' ? 'stuck' : 'playing';
}
