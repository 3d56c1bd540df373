import { Board } from '../../core/model/board.ts';
import { faceOf } from '../../core/model/card.ts';
import { REFILLED } from '../../core/model/journal.ts';
import { ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { isFoundation, isTableau } from '../../core/rules/variant.ts';
import { carryOver } from '../../solver/lines/carry-over.ts';
import { NO_MOVE, intentOf, moveFor, type Intent } from '../../solver/lines/intent.ts';
import { wins } from '../../solver/lines/wins.ts';
import { neededFor, overlap, touchedBy, touchingAlong } from './dependencies.ts';
import { after } from './positions.ts';

/** How a winning line differs from the move that was played. */
export type PointKind =
  /** It builds on the card that the move took away. */
  | 'base'
  /** It gives the card's place to its twin, or to another card. */
  | 'twin'
  | 'rival'
  /** It takes the card somewhere else. */
  | 'elsewhere'
  /** It moves a card that the move covered. */
  | 'covered'
  /** It rotates with the card still on the piles. */
  | 'rotation'
  /** It empties the pile later, when other cards refill it. */
  | 'refill'
  /** It differs in no way that has a name. */
  | 'order';

/** What to play in place of a move that loses. */
export interface Lesson {
  /** The moves that matter, as far as the point where the mistake can no longer be made, or no longer loses. */
  readonly moves: readonly Move[];
  readonly ending: 'impossible' | 'harmless';
  /** A whole win that begins with those moves. */
  readonly line: readonly Move[];
  /** With the index in the line of the move that shows it. */
  readonly point: { readonly kind: PointKind; readonly at: number };
}

/** The legal move that makes the same mistake on this board: the same card, to the same place. */
export function sameMove(board: Board, mistake: Intent): Move {
  const move = moveFor(board, mistake);
  if (!isCardMove(move) || !isTableau(board.variant, destinationOf(move))) return move;
  return intentOf(board, move).base === mistake.base ? move : NO_MOVE;
}

/** How the mistake stands in that position, from which the line wins. */
function endingAt(position: Position, mistake: Intent, line: readonly Move[]): Lesson['ending'] | null {
  const again = sameMove(new Board(position), mistake);
  if (again === NO_MOVE) return 'impossible';
  return again === line[0] || carryOver(position, line, after(position, [again])) ? 'harmless' : null;
}

/**
 * A move that shares no pile with the mistake leaves it as fatal as it was. So the line's first move that does share
 * one is brought forward with all that it depends on, then the next such, until the danger is over.
 */
function advice(position: Position, mistake: Intent, win: readonly Move[]): Omit<Lesson, 'point'> {
  const board = new Board(position);
  let waiting = touchingAlong(position, win);
  const moves: Move[] = [];
  for (;;) {
    const piles = touchedBy(board, sameMove(board, mistake));
    const clash = Math.max(
      0,
      waiting.findIndex((other) => overlap(other.piles, piles)),
    );
    const rest = (taken: readonly unknown[]): Move[] =>
      waiting.filter((other) => !taken.includes(other)).map(({ move }) => move);
    let needed = neededFor(waiting, clash);
    if (!wins(board.position(), [...needed.map(({ move }) => move), ...rest(needed)])) needed = waiting.slice(0, 1);
    // The danger may be over before the last of them, as when that is the very move that was played too early.
    for (const [index, { move }] of needed.entries()) {
      apply(board, move);
      moves.push(move);
      const later = [...needed.slice(index + 1).map((other) => other.move), ...rest(needed)];
      const isWorthAsking = index >= needed.length - 2 || sameMove(board, mistake) === NO_MOVE;
      const ending = isWorthAsking && endingAt(board.position(), mistake, later);
      if (ending) return { moves, ending, line: [...moves, ...later] };
    }
    waiting = waiting.filter((other) => !needed.includes(other));
  }
}

/** What one move of the line, about to be made on the board, shows about a card move that was played instead. */
function kindOf(board: Board, move: Move, mistake: Intent, placeSize: number): PointKind | null {
  const { variant, sizes } = board;
  const aim = destinationOf(mistake.move);
  if (!isCardMove(move)) return null;
  const { card, base } = intentOf(board, move);
  const [from, to] = [sourceOf(move), destinationOf(move)];
  const isSameKind = variant.piles[to].group === variant.piles[aim].group;
  const isSamePlace = isSameKind && (mistake.base === 0 ? base === 0 : base === mistake.base);
  if (card === mistake.card) {
    const staysInPlay = isFoundation(variant, aim) && !isFoundation(variant, to);
    return isSamePlace || staysInPlay || (isSameKind && !isTableau(variant, to)) ? null : 'elsewhere';
  }
  if (base === mistake.card && isTableau(variant, to)) return 'base';
  if (isSamePlace && sizes[to] === placeSize && (mistake.base !== 0 || isLastPlace(board, to))) {
    return faceOf(card) === faceOf(mistake.card) ? 'twin' : 'rival';
  }
  const lifted = board.position().piles[from].slice(-countOf(move));
  return isTableau(variant, aim) && lifted.includes(mistake.base) ? 'covered' : null;
}

/** Whether that is the only empty pile of its group. */
function isLastPlace({ variant, sizes }: Board, pile: number): boolean {
  return variant.piles.every(
    ({ group }, other) => other === pile || group !== variant.piles[pile].group || sizes[other] > 0,
  );
}

function pointOfCardMove(position: Position, mistake: Intent, { moves, line }: Omit<Lesson, 'point'>): Lesson['point'] {
  const board = new Board(position);
  const aim = destinationOf(mistake.move);
  const placeSize = board.sizes[aim];
  apply(board, mistake.move);
  const refills = board.changedBy(REFILLED, 0);
  board.rewind(0);
  let found: Lesson['point'] | null = null;
  let rotation = -1;
  for (const [at, move] of line.entries()) {
    // What the advice itself shows comes first. Failing that, the line is followed for as long as the card waits.
    if (found && at >= moves.length) break;
    const kind = kindOf(board, move, mistake, placeSize);
    if (kind) found = { kind, at };
    if (move === ROTATE && rotation < 0) rotation = at;
    const isSpent = isFoundation(board.variant, destinationOf(move)) || !isFoundation(board.variant, aim);
    if (isSpent && intentOf(board, move).card === mistake.card) break;
    apply(board, move);
  }
  if (found) return found;
  return rotation >= 0 ? { kind: 'rotation', at: rotation } : { kind: refills ? 'refill' : 'order', at: 0 };
}

/** A draw or a rotation made too soon may cover a card that the advice moves. */
function pointOfSpending(position: Position, played: Move, moves: readonly Move[]): Lesson['point'] {
  const board = new Board(position);
  const exposed = ({ piles }: Position): (number | undefined)[] => piles.map((pile) => pile.at(-1));
  const [before, then] = [exposed(position), exposed(after(position, [played]))];
  const at = moves.findIndex((move) => {
    const { card } = intentOf(board, move);
    apply(board, move);
    return before.includes(card) && !then.includes(card);
  });
  return at < 0 ? { kind: 'order', at: 0 } : { kind: 'covered', at };
}

/** The lesson of a winning line, for a player who made that other move instead. */
export function lessonOf(position: Position, played: Move, win: readonly Move[]): Lesson {
  const mistake = intentOf(new Board(position), played);
  const lesson = advice(position, mistake, win);
  const point = isCardMove(played)
    ? pointOfCardMove(position, mistake, lesson)
    : pointOfSpending(position, played, lesson.moves);
  return { ...lesson, point };
}
