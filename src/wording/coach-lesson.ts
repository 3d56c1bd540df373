// What to play in place of a mistake, and what for. Each sentence says what the winning line does, which is proved;
// it never claims that no other win exists.

import type { Lesson } from '../coach/lines/lesson.ts';
import { Board } from '../core/model/board.ts';
import { COLLECTED, REFILLED, TURNED_UP } from '../core/model/journal.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { isCell, isFoundation, isTableau } from '../core/rules/variant.ts';
import {
  boardAfter,
  clausesOf,
  liftedBy,
  placedName,
  sentences,
  placeOf,
  uncoveredName,
  wordMove,
} from './coach-moves.ts';
import { capitalised, cardName, counted, pileName } from './names.ts';

/** More clauses than this are not read out: the last stands for them. */
const MOST_CLAUSES = 3;

/** "move A, then B", or for a long line the move that it leads up to. */
export function wordLine(position: Position, moves: readonly Move[]): string {
  const clauses = clausesOf(position, moves);
  if (clauses.length <= MOST_CLAUSES) return clauses.join(', then ');
  const last = wordMove(boardAfter(position, moves.slice(0, -1)), moves[moves.length - 1], 'doing');
  return `play the ${counted(moves.length - 1, 'move')} that lead up to ${last}`;
}

/** ", which uncovers the 9 of Hearts", or nothing where a move has no effect worth naming. */
function gainOf(board: Board, move: Move): string {
  if (!isCardMove(move)) return '';
  const from = sourceOf(move);
  const next = boardAfter(board.position(), [move]);
  const uncovered = uncoveredName(board, move);
  if (next.changedBy(COLLECTED, 0)) return ', which completes a run';
  if (uncovered !== null) return `, which uncovers ${uncovered}`;
  if (next.changedBy(REFILLED, 0)) return `, which clears ${pileName(board.variant, from)} for a refill`;
  if (next.changedBy(TURNED_UP, 0)) return ', which turns up a card';
  const makesRoom = board.sizes[from] === countOf(move) && from !== board.variant.waste;
  return makesRoom && board.variant.rules.tableau.gap !== 'nothing'
    ? `, which empties ${pileName(board.variant, from)}`
    : '';
}

/** When a move of the line comes, where that is not at once. */
function timeOf({ line, moves, point }: Lesson, position: Position): string {
  if (point.at < Math.min(moves.length, MOST_CLAUSES)) return '';
  const before = line.slice(0, point.at);
  const rotations = before.filter((move) => move === ROTATE).length;
  if (rotations > 0) return rotations > 1 ? ` after ${rotations} rotations` : ' after the next rotation';
  if (point.at < moves.length) return '';
  return before.includes(DRAW) && position.variant.rules.stock?.to === 'tableau' ? ' after the deal' : ' later';
}

function placeName(board: Board, played: Move): string {
  const to = destinationOf(played);
  if (isCell(board.variant, to)) return 'the last free cell';
  if (isFoundation(board.variant, to)) return 'that place on the foundation';
  return board.sizes[to] === 0 ? 'the empty pile' : `the ${cardName(board.exposed(to))}`;
}

/** The idea of the lesson, for a card move. Where a short advice ends with the move that shows it, few words are needed. */
function wordPoint(position: Position, played: Move, lesson: Lesson, isBrief: boolean): string {
  const { line, point } = lesson;
  const start = new Board(position);
  const board = boardAfter(position, line.slice(0, point.at));
  const move = line[point.at];
  const card = `the ${cardName(liftedBy(start, played))}`;
  const hold = isTableau(start.variant, destinationOf(played)) ? `Leave ${card} where it is` : `Hold ${card} back`;
  const other = (): string => placedName(position, liftedBy(board, move), 'from');
  const [when, gain] = [timeOf(lesson, position), gainOf(board, move)];
  const under = board.sizes[destinationOf(move)] - 2;
  const isShifted = isCardMove(move) && destinationOf(move) !== sourceOf(played) && under >= 0;
  const shifted = isShifted ? `moves it onto the ${cardName(board.cardAt(destinationOf(move), under))} and ` : '';
  const kept = (): string => `keeps ${placeName(start, played)} for ${isBrief ? 'another card' : other() + gain}`;
  switch (point.kind) {
    case 'base':
      if (!isBrief) return `${hold}: the winning line ${shifted}builds ${other()} on it${when}${gain}.`;
      return point.at === 0 && sourceOf(move) === destinationOf(played)
        ? 'You built the wrong way round.'
        : `${hold}: the winning line builds on it.`;
    case 'twin':
      return isBrief ? 'It was the wrong twin.' : `It was the wrong twin: the winning line ${kept()}.`;
    case 'rival':
      return `The winning line ${kept()}.`;
    case 'elsewhere':
      if (isBrief) return 'It was the right card, but the wrong place.';
      return `The winning line takes ${card} ${placeOf(board, destinationOf(move))}${when}.`;
    case 'covered':
      return `Your move covers the ${cardName(start.exposed(destinationOf(played)))}, which the winning line moves away${when || ' first'}.`;
    case 'rotation':
      return `${hold} until after the rotation: taking it away changes the order of its pile.`;
    case 'refill':
      return `${hold}: moving it refills its pile at once, and the winning line refills that pile later, with other cards.`;
    case 'waste':
      return `Leave ${card} in the waste: taking it changes which cards later ${start.variant.refillFrom.includes(start.variant.waste) ? 'refills' : 'draws'} bring.`;
    case 'order':
      return '';
  }
}

/** The same for a draw or a rotation. */
function wordHaste(position: Position, played: Move, { line, point }: Lesson): string {
  if (point.kind !== 'covered') return 'That was too soon.';
  const card = placedName(position, liftedBy(boardAfter(position, line.slice(0, point.at)), line[point.at]));
  return `That was too soon: ${played === ROTATE ? 'the rotation' : 'it'} covers ${card}.`;
}

/** The idea, the moves, and whether the move played can then follow. */
export function wordLesson(position: Position, played: Move, lesson: Lesson): string {
  const { moves, ending, point } = lesson;
  const isLong = clausesOf(position, moves).length > MOST_CLAUSES;
  const isBrief = !isLong && point.at === moves.length - 1;
  const idea = isCardMove(played) ? wordPoint(position, played, lesson, isBrief) : wordHaste(position, played, lesson);
  const isTold = isLong && ['base', 'twin', 'rival'].includes(point.kind) && point.at === moves.length - 1;
  const gain = isTold ? '' : gainOf(boardAfter(position, moves.slice(0, -1)), moves[moves.length - 1]);
  const line = isTold ? `play the ${counted(moves.length, 'move')} that get there` : wordLine(position, moves);
  if (ending === 'harmless')
    return sentences(idea, `First ${line}${gain}.`, 'After that, the same move keeps the win.');
  return sentences(
    idea,
    `${capitalised(line)}${isCardMove(played) && point.kind !== 'order' ? '' : ' instead'}${gain}.`,
  );
}
