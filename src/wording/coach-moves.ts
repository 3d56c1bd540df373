// Moves and cards as the Coach names them. A card whose twin is in view is always named with its pile.

import type { Goal, Plan } from '../coach/lines/goals.ts';
import { Board } from '../core/model/board.ts';
import { faceOf, identityOf, isFaceDown, type Card } from '../core/model/card.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { apply } from '../core/rules/apply.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { isFoundation, isTableau } from '../core/rules/variant.ts';
import { destinationName, heldName } from './moves.ts';
import { capitalised, cardName, counted, pileName } from './names.ts';

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function boardAfter(position: Position, moves: readonly Move[]): Board {
  const board = new Board(position);
  for (const move of moves) apply(board, move);
  return board;
}

/** The lowest card that the move lifts. */
export function liftedBy(board: Board, move: Move): Card {
  return board.cardAt(sourceOf(move), board.sizes[sourceOf(move)] - countOf(move));
}

/** The card that the move leaves exposed on a tableau pile, if it is one that the player can see. */
function uncoveredBy(board: Board, move: Move): Card | null {
  const from = sourceOf(move);
  const left = board.sizes[from] - countOf(move);
  if (!isTableau(board.variant, from) || left === 0) return null;
  return isFaceDown(board.cardAt(from, left - 1)) ? null : board.cardAt(from, left - 1);
}

function hasTwinInView({ variant, piles }: Position, card: Card): boolean {
  const isTwin = (other: Card): boolean =>
    faceOf(other) === faceOf(card) && identityOf(other) !== identityOf(card) && !isFaceDown(other);
  return piles.some((cards, pile) => !isFoundation(variant, pile) && cards.some(isTwin));
}

/** "the 5 of Clubs", and where it lies if it has a twin in view or is not on show among the piles itself. */
export function placedName(position: Position, card: Card, preposition: 'in' | 'from' = 'in'): string {
  const { variant, piles } = position;
  const pile = piles.findIndex((cards) => cards.some((other) => identityOf(other) === identityOf(card)));
  const isPlain = isTableau(variant, pile) && piles[pile].includes(identityOf(card)) && !hasTwinInView(position, card);
  return `the ${cardName(card)}${isPlain ? '' : ` ${preposition} ${pileName(variant, pile)}`}`;
}

/** "onto the Jack of Clubs in pile 5", "to a cell". */
export function placeOf(board: Board, to: number): string {
  const isBuilt = isTableau(board.variant, to) && board.sizes[to] > 0;
  return isBuilt ? `onto ${placedName(board.position(), board.exposed(to))}` : destinationName(board, to);
}

/** "the 9 of Hearts", or "another" where the move also lifts or covers one. Null where it uncovers none to be seen. */
export function uncoveredName(board: Board, move: Move): string | null {
  const card = uncoveredBy(board, move);
  if (card === null) return null;
  const to = destinationOf(move);
  const named = [
    liftedBy(board, move),
    ...(board.sizes[to] > 0 && isTableau(board.variant, to) ? [board.exposed(to)] : []),
  ];
  return `${named.some((other) => faceOf(other) === faceOf(card)) ? 'another' : 'the'} ${cardName(card)}`;
}

/** "the 10 of Clubs from pile 3 onto the Jack of Clubs". */
function carrying(board: Board, move: Move): string {
  const { variant } = board;
  const from = sourceOf(move);
  const isPlain = isTableau(variant, from) && !hasTwinInView(board.position(), liftedBy(board, move));
  const source = isPlain ? '' : ` from ${pileName(variant, from)}`;
  return `the ${heldName(board, from, countOf(move))}${source} ${placeOf(board, destinationOf(move))}`;
}

/** A verb as an instruction, in the past, and as a subject. */
const VERBS = {
  move: { do: 'move', did: 'moved', doing: 'moving' },
  rotate: { do: 'rotate', did: 'rotated', doing: 'rotating' },
  deal: { do: 'deal', did: 'dealt', doing: 'dealing' },
  draw: { do: 'draw', did: 'drew', doing: 'drawing' },
  turn: { do: 'turn', did: 'turned', doing: 'turning' },
};

/** "move the 7 of Hearts onto the 8 of Hearts", "rotated the piles", "drawing from the stock". */
export function wordMove(board: Board, move: Move, form: 'do' | 'did' | 'doing' = 'do'): string {
  const { variant, sizes } = board;
  if (isCardMove(move)) return `${VERBS.move[form]} ${carrying(board, move)}`;
  if (move === ROTATE) return `${VERBS.rotate[form]} the piles`;
  if (sizes[variant.stock] === 0) return `${VERBS.turn[form]} the waste over`;
  return `${VERBS[variant.rules.stock?.to === 'tableau' ? 'deal' : 'draw'][form]} from the stock`;
}

/** A clause for each move, with draws in a row counted as one. */
export function clausesOf(position: Position, moves: readonly Move[]): string[] {
  const board = new Board(position);
  const clauses: string[] = [];
  let draws = 0;
  for (const [index, move] of moves.entries()) {
    draws = move === DRAW ? draws + 1 : 0;
    if (draws > 1) clauses[clauses.length - 1] = `draw ${draws === 2 ? 'twice' : `${draws} times`}`;
    else
      clauses.push(
        isCardMove(move) && isCardMove(moves[index - 1] ?? DRAW) ? carrying(board, move) : wordMove(board, move),
      );
    apply(board, move);
  }
  return clauses;
}

/** What a move that reaches a goal is good for, told of the board before it, to follow "These 3 moves". */
function purposeOf(position: Position, board: Board, move: Move, goal: Goal): string {
  const { variant } = board;
  const source = (): string => pileName(variant, sourceOf(move));
  const card = (): string => placedName(position, liftedBy(board, move));
  switch (goal) {
    case 'win':
      return 'win the game';
    case 'run':
      return 'complete a run';
    case 'home':
      return `free ${card()} and take it home`;
    case 'turn-up':
      return `turn up a card in ${source()}`;
    case 'refill':
      return `clear ${source()} for a refill`;
    case 'gap':
      return `empty ${source()}`;
    case 'into-play':
      return `bring ${card()} into play`;
    case 'rotate':
      return 'prepare a rotation and make it';
    case 'deal':
      return 'prepare the next deal from the stock and make it';
  }
}

/** What a card sent home makes possible: a card that can follow it, or else the one that it uncovers. */
function afterGoingHome(board: Board, move: Move): string {
  const uncovered = uncoveredBy(board, move);
  const next = boardAfter(board.position(), [move]);
  const follower = legalMoves(next).find((other) => isCardMove(other) && destinationOf(other) === destinationOf(move));
  const card = follower === undefined ? null : liftedBy(next, follower);
  if (card !== null && card !== uncovered) return `The foundation is then ready for the ${cardName(card)}.`;
  if (uncovered === null) return 'That is one more card home.';
  return `That uncovers ${uncoveredName(board, move)}${card === null ? '' : ', which fits there next'}.`;
}

/** The same as `purposeOf`, for a move that reaches its goal by itself. */
function effectOf(board: Board, move: Move, goal: Goal): string {
  const source = (): string => pileName(board.variant, sourceOf(move));
  switch (goal) {
    case 'win':
      return 'That wins the game.';
    case 'run':
      return 'That completes a run.';
    case 'home':
      return afterGoingHome(board, move);
    case 'turn-up':
      return `That turns up a card in ${source()}.`;
    case 'refill':
      return `That clears ${source()} for a refill.`;
    case 'gap':
      return `That empties ${source()}.`;
    case 'into-play':
      return `That gets it out of ${source()}.`;
    case 'rotate':
    case 'deal':
      return 'The win needs no other move before it.';
  }
}

/** A winning move with its purpose: "These 4 moves free the 5 of Clubs and take it home. First move…". */
export function wordPlan(position: Position, { moves, goal }: Plan): string {
  const last = moves[moves.length - 1];
  const board = boardAfter(position, moves.slice(0, -1));
  const [first] = clausesOf(position, moves);
  if (moves.length === 1) return `${capitalised(first)}. ${effectOf(board, last, goal)}`;
  return `These ${counted(moves.length, 'move')} ${purposeOf(position, board, last, goal)}. First ${first}.`;
}
