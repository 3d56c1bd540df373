import { Board } from '../core/model/board.ts';
import { TURNED_UP } from '../core/model/journal.ts';
import { DRAW, type Move } from '../core/model/move.ts';
import type { Explorer } from '../core/play/explorer.ts';
import { movesOf, type Line } from '../core/play/line.ts';
import { novelFirst } from '../core/play/novelty.ts';
import { stuckSteps, wayForward } from '../core/play/progress.ts';
import { safeMove } from '../core/play/safe-moves.ts';
import { apply } from '../core/rules/apply.ts';
import { hasEndlessStock } from '../core/rules/variant.ts';
import { explore, type Depth, type Situation, type Strategy } from './strategy.ts';

/** For the last search before Hint gives up. */
const FAR_STEPS = 25_000;

/** A line that makes progress with one card move, after as many draws as it takes. */
function directWay(explorer: Explorer, from: Line): Move[] | null {
  const ways: Line[] = [];
  const note = (line: Line): unknown => line.progress && ways.push(line);
  explorer.moveCards(from, note);
  explorer.drawAndPlay(from, note);
  return ways.length > 0 ? movesOf(ways[0]) : null;
}

/** Whether progress would still be a card move away, with no position repeated, after drawing all the unseen cards. */
function canWait(situation: Situation): boolean {
  const explorer = explore(situation);
  const { variant, sizes } = explorer.board;
  let line: Line | null = explorer.root;
  while (line && sizes[variant.stock] > 0) line = explorer.step(line, DRAW);
  explorer.goTo(explorer.root);
  return line !== null && directWay(explorer, line) !== null;
}

/** The way to a card that plays, where the player has drawn past all such cards. */
function roundTheStock(situation: Situation): Move[] | null {
  const { variant } = situation.position;
  if (!hasEndlessStock(variant) || situation.firstPass || situation.past.at(-1) !== DRAW) return null;
  const [onward, anywhere] = [explore(situation), explore(situation, Infinity)];
  return directWay(onward, onward.root) ? null : directWay(anywhere, anywhere.root);
}

/**
 * For when the look ahead has found no progress. Following these ways cannot loop: the way back through earlier positions
 * is the shortest, so progress comes nearer with each move, and the others lead to no earlier position.
 */
function rescue(strategy: Strategy, situation: Situation, tidying: readonly Move[]): readonly Move[] {
  const onward = wayForward(explore(situation));
  const mayGoBack = typeof onward === 'string' && situation.past.length > 0;
  const near = mayGoBack ? wayForward(explore(situation, Infinity)) : onward;
  if (near !== 'unknown') return near === 'stuck' ? [] : near;
  // Where progress is far off, as when only a whole suit can go home, the way there is to put the piles in order.
  if (tidying.length > 0) return tidying;
  const far = strategy.outlook(situation, 'thorough').moves ?? wayForward(explore(situation), FAR_STEPS, novelFirst);
  if (typeof far !== 'string') return far;
  const back = wayForward(explore(situation, Infinity), stuckSteps(situation.position.variant));
  return typeof back === 'string' ? [] : back;
}

/** The moves to a foundation that cannot cost the game, as far as the first that shows a new card. */
function safeStart({ position, past, bestHome }: Situation): { moves: Move[]; home: number; endsPlan: boolean } {
  const board = new Board(position);
  for (const move of past) apply(board, move);
  const { mark } = board;
  const moves: Move[] = [];
  const endsPlan = (): boolean => board.won || board.changedBy(TURNED_UP, mark);
  for (
    let move = board.home < bestHome ? null : safeMove(board);
    move !== null && !endsPlan();
    move = safeMove(board)
  ) {
    apply(board, move);
    moves.push(move);
  }
  return { moves, home: board.home, endsPlan: endsPlan() };
}

/** The best moves that were found, ending in progress, a look at the stock or tidier piles; none if there are no such moves. */
export function bestLine(strategy: Strategy, situation: Situation, depth: Depth): readonly Move[] {
  const safe = safeStart(situation);
  if (safe.endsPlan) return safe.moves;
  if (safe.moves.length > 0) {
    const after = { ...situation, past: [...situation.past, ...safe.moves], bestHome: safe.home };
    return [...safe.moves, ...bestLine(strategy, after, depth)];
  }
  const { moves, waits, tidying } = strategy.outlook(situation, depth);
  if (situation.firstPass && (!moves || (waits && canWait(situation)))) return [DRAW];
  return moves ?? roundTheStock(situation) ?? rescue(strategy, situation, tidying);
}

/** The same, for a plan that begins with none of the barred moves. */
export function bestOtherLine(strategy: Strategy, situation: Situation, barred: readonly Move[]): readonly Move[] {
  const { moves, tidying } = strategy.outlook(situation, 'short', barred);
  return moves ?? (situation.firstPass && !barred.includes(DRAW) ? [DRAW] : tidying);
}
