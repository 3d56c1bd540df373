import { isCardMove, type Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { apply } from '../core/rules/apply.ts';
import { LEGAL } from '../core/rules/refusal-codes.ts';
import { refusalOf } from '../core/rules/refusal.ts';
import { HINT, scaled, shareFor, type Budget } from '../expert/budget.ts';
import { guessStock, isWorthWaiting } from '../expert/first-pass.ts';
import { settled } from '../expert/race.ts';
import { Search } from '../expert/search.ts';
import { movesOf } from '../expert/trail.ts';
import { Evaluator, type Judgement } from '../expert/value/evaluator.ts';
import { NOWHERE, World } from '../expert/world.ts';
import { solve } from '../solver/solve.ts';
import { finishingFirst } from './finishing.ts';
import type { Depth, Outlook, Situation, Strategy } from './strategy.ts';

const SHARES: Readonly<Record<Depth, number>> = { short: 1 / 3, long: 1, thorough: 3 };
const STRIDE = 12;
/** Above this chance the network can hardly tell moves apart, and a player expects the one that plainly gets on. */
const ALL_BUT_WON = 0.9;
const PLAINNESS = 20;

function budgetFor({ position }: Situation, depth: Depth): Budget {
  const share = SHARES[depth] * shareFor(position.variant);
  return { ...scaled(HINT, share), everyMove: depth === 'thorough' };
}

function evaluatorFor(world: World, judgement: Judgement): Evaluator {
  const evaluator = new Evaluator(world, judgement);
  return evaluator.value().win > ALL_BUT_WON ? new Evaluator(world, judgement, PLAINNESS) : evaluator;
}

/** A card move that ends a line comes first, and alone, if the others can as well be made once its card has turned up. */
function turningFirst(world: World, line: Move[]): Move[] {
  const { board, hasher } = world;
  const last = line[line.length - 1];
  if (!isCardMove(last)) return line;
  const key = askAfter(board, line, () => hasher.key());
  const canWait = askAfter(board, [], () => {
    for (const move of [last, ...line.slice(0, -1)]) {
      if (refusalOf(board, move) !== LEGAL) return false;
      apply(board, move);
    }
    return hasher.key() === key;
  });
  return canWait && askAfter(board, [last], () => world.turnedUp() !== NOWHERE) ? [last] : line;
}

/**
 * The world after the moves of the past, and the keys of the positions that they left behind. An unseen stock is guessed
 * before them, since its cards are part of a key.
 */
function worldOf({ position, past }: Situation): { world: World; trodden: Set<number>; isGuessed: boolean } {
  const world = new World(position);
  const isGuessed = guessStock(world);
  const trodden = new Set<number>();
  for (const move of past) {
    trodden.add(world.hasher.key());
    apply(world.board, move);
  }
  return { world, trodden, isGuessed };
}

/** The solver's win, unless that meets a position twice. It is for the Coach to say that there is none. */
function winOnward({ board, hasher }: World, trodden: ReadonlySet<number>, nodes: number): Move[] | null {
  const { moves } = solve(board.position(), { nodes });
  const { mark } = board;
  const met = new Set(trodden);
  const leadsBack = moves.some((move) => {
    met.add(hasher.key());
    apply(board, move);
    return met.has(hasher.key());
  });
  board.rewind(mark);
  return moves.length === 0 || leadsBack ? null : moves;
}

/** The expert on a small budget. */
export function expertStrategy(judgement: Judgement): Strategy {
  function waitsForStock({ position, past, bestHome }: Situation, line: readonly Move[]): boolean {
    const world = new World(position);
    for (const move of past) apply(world.board, move);
    const { now } = world;
    guessStock(world);
    const evaluator = evaluatorFor(world, judgement);
    world.rewind(now);
    return isWorthWaiting(world, evaluator, bestHome, line);
  }

  function outlook(situation: Situation, depth: Depth, barred: readonly Move[] = []): Outlook {
    const { world, trodden, isGuessed } = worldOf(situation);
    const budget = budgetFor(situation, depth);
    const mayWin = !isGuessed && world.unseenCount === 0 && barred.length === 0 && depth !== 'thorough';
    const win = mayWin ? winOnward(world, trodden, budget.solverNodes) : null;
    if (win) return { moves: win, waits: false, tidying: [] };
    const evaluator = evaluatorFor(world, judgement);
    const search = new Search(world, evaluator, situation.bestHome, trodden);
    const best = search.run({ ...budget, draws: !isGuessed }, barred);
    const chosen = search.ends.length > 1 ? settled(world, evaluator, search.ends, budget) : best;
    const line = chosen && movesOf(chosen);
    const moves = line && barred.length === 0 ? finishingFirst(world.board, turningFirst(world, line)) : line;
    const { tidying } = search;
    const waits = isGuessed && moves !== null && waitsForStock(situation, moves);
    return { moves, waits, tidying };
  }

  return {
    stride: STRIDE,
    outlook,
    bestOpening(situation, openings) {
      const { world } = worldOf(situation);
      const evaluator = evaluatorFor(world, judgement);
      const scores = openings.map((opening) => {
        const best = new Search(world, evaluator, situation.bestHome).runAfter(
          opening,
          [],
          scaled(budgetFor(situation, 'long'), 1 / openings.length),
        );
        return best?.score ?? askAfter(world.board, opening, () => evaluator.score());
      });
      return scores.indexOf(Math.max(...scores));
    },
    dislikes(seen, move) {
      const world = new World(seen);
      guessStock(world);
      const evaluator = evaluatorFor(world, judgement);
      return askAfter(world.board, [move], () => evaluator.score()) < evaluator.score();
    },
  };
}
