// Finds puzzles in games with face-down cards, where no move can be proved wrong on what the player sees.
//
// The network's opinion names suspects, and a small trial throws most of them out. The best of many noisy results is
// apt to be a lucky one, so a suspect that is left must then pass a larger trial on fresh shuffles. Every puzzle has an
// empty stock, so that the printed position shows all that its player had seen.

import { after } from '../../src/coach/lines/positions.ts';
import type { Mined } from '../../src/coach/puzzles/mine.ts';
import { sameMoveIn, temptationOf } from '../../src/coach/puzzles/obvious.ts';
import { DRAW, isCardMove, type Move } from '../../src/core/model/move.ts';
import type { Position } from '../../src/core/model/position.ts';
import { Attempt } from '../../src/core/play/attempt.ts';
import { deal } from '../../src/core/rules/deal.ts';
import { legalMoves } from '../../src/core/rules/legal-moves.ts';
import { hasEndlessStock, type Variant } from '../../src/core/rules/variant.ts';
import { BRISK, QUICK } from '../../src/expert/budget.ts';
import { Expert } from '../../src/expert/expert.ts';
import type { Model } from '../../src/expert/model.ts';
import { Search } from '../../src/expert/search.ts';
import { movesOf } from '../../src/expert/trail.ts';
import { Evaluator } from '../../src/expert/value/evaluator.ts';
import { World } from '../../src/expert/world.ts';
import { temptingMoves } from './tempting.ts';
import { SEEDS, Trial, lineFrom } from './trial.ts';

/** The better move wins this much more often, and by this many standard errors. */
export const LEAST_GAP = 0.2;
const CLEAR = 4;
/** The trial that confirms a puzzle grows through these sizes, until the gap is clear or plainly too small. */
const SHUFFLES = [48, 96, 144];
/** Earlier in a game no one move matters enough, and a trial takes long. */
const MOST_UNSEEN_SHARE = 0.25;
const LEAST_UNSEEN = 3;
const MOST_CARD_MOVES = 5;
const MOST_DRAWS = 6;
const MOST_MOVES = 600;
/** Of a long line, the later positions offer the same choice again. */
const POSITIONS_A_LINE = 7;

interface Opinion {
  readonly line: readonly Move[];
  readonly chance: number;
}

/** The network's best line, or its best that begins with `first`. */
function opinionOf(model: Model, seen: Position, first?: Move, guide: readonly Move[] = []): Opinion {
  const world = new World(seen);
  const search = new Search(world, new Evaluator(world, model), world.board.home);
  const best = first === undefined ? search.run(BRISK) : search.runAfter([first], guide, QUICK);
  return best
    ? { line: movesOf(best), chance: best.value.win }
    : { line: first === undefined ? [] : [first], chance: 0 };
}

/** A game of obvious moves, which gets into more tight spots than a good one. Each position is drawn to the stock's end. */
function* playCasually(attempt: Attempt): Generator<Position> {
  const { stock, waste } = attempt.variant;
  const { sizes } = attempt.board;
  for (let draws = 0; draws <= sizes[stock] + sizes[waste] && attempt.moves.length < MOST_MOVES;) {
    const move = temptingMoves(attempt.position).at(0) ?? DRAW;
    if (!attempt.play([move]).ok) return;
    draws = move === DRAW ? draws + 1 : 0;
    let { position } = attempt;
    while (move !== DRAW && position.piles[stock].length > 0) position = after(position, [DRAW]);
    if (move !== DRAW) yield position;
  }
}

/** Where the stock is dealt but once, only good play reaches its end with a chance left. */
function* playWell(attempt: Attempt, model: Model): Generator<Position> {
  while (attempt.moves.length < MOST_MOVES) {
    const { line, chance } = opinionOf(model, attempt.seen);
    if (line.length === 0 || chance > 0.99) return;
    const isWorthALook = chance > LEAST_GAP && !attempt.position.piles[attempt.variant.stock]?.length;
    for (const [made, move] of line.entries()) {
      if (isWorthALook && made < POSITIONS_A_LINE) yield attempt.position;
      attempt.play([move]);
    }
  }
}

/** As much of the line as it takes to make the obvious move impossible or harmless; null if that is too much to ask. */
function solutionIn(model: Model, seen: Position, obvious: Move, { line, chance }: Opinion): Move[] | null {
  for (let made = 1; made <= line.length; made++) {
    const moves = line.slice(0, made);
    const cardMoves = moves.filter(isCardMove).length;
    if (cardMoves > MOST_CARD_MOVES || made - cardMoves > MOST_DRAWS) return null;
    if (made === line.length) return moves;
    if (!isCardMove(line[made - 1])) continue;
    const reached = after(seen, moves);
    const again = sameMoveIn(reached, seen, obvious);
    if (again === null || again === line[made]) return moves;
    if (opinionOf(model, reached, again, line.slice(made)).chance > chance - LEAST_GAP / 4) return moves;
  }
  return null;
}

function isClear({ gap, noise }: Trial): boolean {
  return gap >= LEAST_GAP && gap >= CLEAR * noise;
}

/** The puzzle, if the expert at its best agrees with the suspicion, and a fresh trial bears both out. */
function confirmed(model: Model, position: Position, obvious: Move, chance: number): Mined | null {
  const { seen, board } = new Attempt(position);
  const odds = new Expert(model).odds({ start: position, moves: [] }, { only: [obvious] });
  const [best, worse] = odds.moves;
  if (worse?.move !== obvious || best.chance - worse.chance < LEAST_GAP * 0.75) return null;
  const solution = solutionIn(model, seen, obvious, { line: best.line, chance });
  if (!solution) return null;
  const trial = new Trial(model, position, best.line, lineFrom(model, position, [obvious]), SEEDS.confirming);
  for (const shuffles of SHUFFLES) if (isClear(trial.upTo(shuffles)) || trial.gap < LEAST_GAP) break;
  if (!isClear(trial)) return null;
  const [better, lesser] = trial.chances.map((share) => Math.round(100 * share) / 100);
  const cardMoves = solution.filter(isCardMove).length;
  const difficulty = 8 * cardMoves + 2 * solution.length + legalMoves(board).length - 20 * trial.gap;
  return { position, obvious, solution, chances: [better, lesser], difficulty };
}

/** The first puzzle that a game from this deal comes to, if any. */
export function mineHidden(model: Model, variant: Variant, number: number): Mined[] {
  const attempt = new Attempt(deal(variant, number));
  const tried = new Set<string>();
  for (const position of hasEndlessStock(variant) ? playCasually(attempt) : playWell(attempt, model)) {
    const { seen, unseen } = new Attempt(position);
    if (unseen.length < LEAST_UNSEEN) break;
    const tempting = unseen.length <= MOST_UNSEEN_SHARE * variant.cards.length ? temptingMoves(position) : [];
    const best = tempting.length > 0 ? opinionOf(model, seen) : null;
    if (!best || best.chance < LEAST_GAP) continue;
    for (const obvious of tempting) {
      const choice = `${temptationOf(position, obvious)} ${unseen.length}`;
      if (obvious === best.line[0] || tried.has(choice)) continue;
      const worse = opinionOf(model, seen, obvious, best.line);
      if (best.chance - worse.chance < LEAST_GAP || worse.chance > 0.55 * best.chance) continue;
      if (!solutionIn(model, seen, obvious, best)) continue;
      tried.add(choice);
      const trial = new Trial(model, position, best.line, worse.line, SEEDS.screening);
      const isLikely = trial.upTo(8).gap > 0 && trial.upTo(16).gap >= LEAST_GAP;
      const puzzle = isLikely && confirmed(model, position, obvious, best.chance);
      if (puzzle) return [puzzle];
    }
  }
  return [];
}
