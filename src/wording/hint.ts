import { apply } from '../core/rules/apply.ts';
import type { Board } from '../core/model/board.ts';
import { builds } from '../core/rules/build.ts';
import { COLLECTED, REFILLED, TURNED_UP } from '../core/model/journal.ts';
import { emptyLine, longerLine } from '../core/play/line.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { DRAW_ONTO_GAP, LEGAL } from '../core/rules/refusal-codes.ts';
import { drawRefusal, refusalOf } from '../core/rules/refusal.ts';
import { hasEndlessStock, isFoundation } from '../core/rules/variant.ts';
import { cardName, counted, pileName } from './names.ts';

/** Asks a question of the position after some moves, and takes them back. */
function after<Answer>(board: Board, moves: readonly Move[], ask: () => Answer): Answer {
  const { mark } = board;
  for (const move of moves) apply(board, move);
  const answer = ask();
  board.rewind(mark);
  return answer;
}

function lifted(board: Board, move: Move): string {
  const from = sourceOf(move);
  return `the ${cardName(board.cardAt(from, board.sizes[from] - countOf(move)))}`;
}

function movesHome(board: Board): Move[] {
  const { variant } = board;
  return legalMoves(board).filter(
    (move) => isCardMove(move) && isFoundation(variant, destinationOf(move)) && !isFoundation(variant, sourceOf(move)),
  );
}

function action(board: Board, move: Move): string {
  const { variant, sizes } = board;
  if (move === ROTATE) return 'Rotate the piles';
  if (move === DRAW) {
    if (variant.rules.stock?.to === 'tableau') return 'Deal from the stock';
    return sizes[variant.stock] > 0 ? 'Draw from the stock' : 'Turn the waste over';
  }
  const cards = `${countOf(move) > 1 ? 'the run headed by ' : ''}${lifted(board, move)}`;
  return `Move ${cards} from ${pileName(variant, sourceOf(move))} to ${pileName(variant, destinationOf(move))}`;
}

function whySpend(board: Board): string {
  if (!legalMoves(board).some(isCardMove)) return 'no card can move';
  return movesHome(board).length > 0
    ? 'what could go to a foundation looks better kept for now'
    : 'no card move looks better';
}

function whyRotate(board: Board): string {
  const needed = after(board, [ROTATE], () => {
    const move = movesHome(board).find((home) => board.sizes[sourceOf(home)] > 1);
    return move && lifted(board, move);
  });
  return needed ? `it exposes ${needed}, which a foundation needs` : whySpend(board);
}

function whyDraw(board: Board, plan: readonly Move[]): string {
  const { variant } = board;
  if (!hasEndlessStock(variant)) return whySpend(board);
  const draws = plan.findIndex(isCardMove);
  const card = after(board, plan.slice(0, draws), () => lifted(board, plan[draws]));
  const to = destinationOf(plan[draws]);
  return `after ${counted(draws, 'draw')}, ${card} can go to ${isFoundation(variant, to) ? 'a foundation' : pileName(variant, to)}`;
}

/** What a card move that makes progress achieves, as the verb and the rest of a clause. */
function gainOf(board: Board, move: Move): [verb: string, rest: string] {
  const { mark } = board;
  const card = lifted(board, move);
  return after(board, [move], () => {
    if (board.won) return ['win', 'the game'];
    if (board.changedBy(COLLECTED, mark)) return ['complete', 'a run for the foundations'];
    if (board.changedBy(TURNED_UP, mark)) return ['turn', 'up a face-down card'];
    if (board.changedBy(REFILLED, mark)) return ['clear', 'a pile for a refill'];
    return isFoundation(board.variant, destinationOf(move))
      ? ['send', `${card} to a foundation`]
      : ['bring', `${card} into play`];
  });
}

/** The plan as far as its first progress. Beyond that it may move cards that are not yet seen. */
export function untilProgress(board: Board, bestHome: number, plan: readonly Move[]): readonly Move[] {
  let line = emptyLine(board, bestHome);
  const { mark } = board;
  while (!line.progress) {
    const move = plan[line.length];
    apply(board, move);
    line = longerLine(board, line, move);
  }
  board.rewind(mark);
  return plan.slice(0, line.length);
}

function whyGain(board: Board, move: Move): string {
  const [verb, rest] = gainOf(board, move);
  if (verb !== 'send' && verb !== 'bring') return `it ${verb}s ${rest}`;
  return after(board, [move], () => {
    const homes = movesHome(board);
    const uncovered = homes.find((home) => sourceOf(home) === sourceOf(move));
    if (uncovered) return `it frees ${lifted(board, uncovered)} for a foundation`;
    if (verb === 'bring') return 'it brings one more card into play';
    const follower = homes.find((home) => destinationOf(home) === destinationOf(move));
    if (follower) return `then ${lifted(board, follower)} can follow it`;
    return `that leaves ${counted(board.variant.cards.length - board.home, 'card')} to go`;
  });
}

function isPlayable(board: Board, moves: readonly Move[]): boolean {
  if (moves.length === 0) return true;
  return refusalOf(board, moves[0]) === LEGAL && after(board, [moves[0]], () => isPlayable(board, moves.slice(1)));
}

/** What a move that makes no progress does by itself. */
function effectOf(board: Board, move: Move): string {
  const { variant, sizes } = board;
  const from = sourceOf(move);
  const to = destinationOf(move);
  const left = sizes[from] - countOf(move);
  if (isFoundation(variant, to)) return 'it changes what the foundations need';
  if (isFoundation(variant, from)) return 'it brings the card back into play';
  if (left === 0) return `it empties ${pileName(variant, from)}`;
  const lengthens = variant.run && sizes[to] > 0 && builds(variant.run, board.exposed(to), board.cardAt(from, left));
  return `it ${lengthens ? 'joins a run and ' : ''}uncovers the ${cardName(board.cardAt(from, left - 1))}`;
}

function whyPrepare(board: Board, way: readonly Move[]): string {
  const { stock } = board.variant.rules;
  const [move, ...rest] = way;
  const goal = way[way.length - 1];
  if (isCardMove(goal)) {
    // The move is given credit for the gain only if the same moves would fail without it.
    if (isPlayable(board, rest)) return effectOf(board, move);
    const [verb, gain] = after(board, way.slice(0, -1), () => gainOf(board, goal));
    return `it is the first of ${way.length} moves that ${verb} ${gain}`;
  }
  if (goal === ROTATE) return `${effectOf(board, move)} before you rotate`;
  const filling = board.sizes[destinationOf(move)] === 0 && board.sizes[sourceOf(move)] > countOf(move);
  if (filling && drawRefusal(board) === DRAW_ONTO_GAP) return 'every pile needs a card before the next deal';
  return `${effectOf(board, move)} before you ${stock?.to === 'tableau' ? 'deal' : 'draw'}`;
}

function reason(board: Board, bestHome: number, plan: readonly Move[]): string {
  const [move] = plan;
  if (move === ROTATE) return whyRotate(board);
  if (move === DRAW) return whyDraw(board, plan);
  const way = untilProgress(board, bestHome, plan);
  return way.length === 1 ? whyGain(board, move) : whyPrepare(board, way);
}

/** Names the first move of a plan that leads to progress, and says what it is good for. */
export function describePlan(board: Board, bestHome: number, plan: readonly Move[]): string {
  return `${action(board, plan[0])}: ${reason(board, bestHome, plan)}.`;
}
