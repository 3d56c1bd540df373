// What a move did, as the table tells it.

import { Board } from '../core/model/board.ts';
import { faceOf } from '../core/model/card.ts';
import type { Change } from '../core/model/journal.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import type { Step } from '../core/play/attempt.ts';
import { apply } from '../core/rules/apply.ts';
import { foundationAt, isFoundation, isTableau } from '../core/rules/variant.ts';
import { capitalised, cardName, counted, listed, pileName } from './names.ts';

/** "7 of Hearts", or "7 of Hearts with 2 more cards". */
export function heldName(board: Board, pile: number, count: number): string {
  const name = cardName(board.cardAt(pile, board.sizes[pile] - count));
  return count > 1 ? `${name} with ${counted(count - 1, 'more card')}` : name;
}

/** "the 6 of Clubs", with its pile where its twin is exposed too. */
function exposedName(board: Board, pile: number): string {
  const { variant, sizes } = board;
  const card = board.exposed(pile);
  const twinned = variant.tableauPiles.some(
    (other) => other !== pile && sizes[other] > 0 && faceOf(board.exposed(other)) === faceOf(card),
  );
  return `the ${cardName(card)}${twinned ? ` in ${pileName(variant, pile)}` : ''}`;
}

/** Where cards go, before they have gone: "onto the 6 of Clubs", "to an empty pile", "to the Clubs foundation". */
export function destinationName(board: Board, to: number): string {
  const { variant, sizes } = board;
  switch (variant.piles[to].kind) {
    case 'tableau':
      return sizes[to] > 0 ? `onto ${exposedName(board, to)}` : 'to an empty pile';
    case 'cell':
      return 'to a cell';
    case 'foundation': {
      const { group, suit } = foundationAt(variant, to);
      const alike = variant.foundations.filter((other) => other.group === group && other.suit === suit);
      return `to ${alike.length > 1 ? 'a foundation' : pileName(variant, to)}`;
    }
    case 'stock':
    case 'waste':
    case 'reserve':
      return `to ${pileName(variant, to)}`;
  }
}

function wordDraw(board: Board, changes: readonly Change[]): string {
  const { variant, sizes } = board;
  if (changes[0].kind === 'redealt') return 'The waste is turned over to make a new stock.';
  const inStock = sizes[variant.stock];
  const left = inStock > 0 ? `${counted(inStock, 'card')} left in the stock.` : 'The stock is empty.';
  const drawn = changes.filter(({ kind }) => kind === 'drawn');
  if (drawn[0].to !== variant.waste) return `Dealt ${counted(drawn.length, 'card')} onto the piles. ${left}`;
  const opens = inStock === 0 && variant.rules.tableau.closedWhileStock ? ' The piles are now open.' : '';
  const exposed = cardName(board.exposed(variant.waste));
  const cards = drawn[0].count > 1 ? `${drawn[0].count} cards: the ${exposed} is on top` : `the ${exposed}`;
  return `Drew ${cards}. ${left}${opens}`;
}

function wordRotation({ rotations }: Board): string {
  const left = rotations > 0 ? `${counted(rotations, 'rotation')} left.` : 'No rotations left.';
  return `Piles rotated: the card at the back of each has come to the front. ${left}`;
}

/** What the rules did after a move, told from the board as they left it. */
function wordConsequences(board: Board, changes: readonly Change[]): string[] {
  const { variant } = board;
  const refills = changes.filter(({ kind }) => kind === 'refilled');
  const words = changes.flatMap(({ kind, from }) => {
    if (kind === 'collected') return ['The finished run goes to a foundation.'];
    if (kind !== 'turned-up' || board.sizes[from] === 0) return [];
    return [`The ${cardName(board.exposed(from))} turns up${from === variant.reserve ? ' in the reserve' : ''}.`];
  });
  if (refills.length === 0) return words;
  const { to } = refills[0];
  const sources = listed([...new Set(refills.map(({ from }) => pileName(variant, from)))], 'and');
  const cards = refills.length > 1 ? `${refills.length} cards` : `the ${cardName(board.exposed(to))}`;
  return [`${capitalised(pileName(variant, to))} is refilled with ${cards} from ${sources}.`, ...words];
}

function wordCarry(board: Board, from: number, count: number, to: number): string {
  return `${heldName(board, from, count)} moved ${destinationName(board, to)}.`;
}

/** Makes the move on a scratch board and says what it did. */
function wordMove(board: Board, move: Move): string {
  const { mark } = board;
  const carried = isCardMove(move) && wordCarry(board, sourceOf(move), countOf(move), destinationOf(move));
  apply(board, move);
  const changes = board.changesSince(mark);
  const words = carried || (move === DRAW ? wordDraw(board, changes) : wordRotation(board));
  return [words, ...wordConsequences(board, changes)].join(' ');
}

/** Several moves of the player's own: a run carried through cells and gaps, if that is all that they come to. */
function wordSeries(before: Position, moves: Step): string {
  const board = new Board(before);
  for (const move of moves) apply(board, move);
  const gains = before.piles.map((cards, pile) => board.sizes[pile] - cards.length);
  const [from, to] = [gains.findIndex((gain) => gain < 0), gains.findIndex((gain) => gain > 0)];
  const isRun = moves.every(isCardMove) && gains.filter(Boolean).length === 2;
  return isRun ? wordCarry(new Board(before), from, gains[to], to) : `${counted(moves.length, 'move')} made.`;
}

/** Words a step from the position before it. */
export function wordStep(before: Position, step: Step): string {
  const goesHome = (move: Move): boolean => isCardMove(move) && isFoundation(before.variant, destinationOf(move));
  const own = Math.max(1, step.findLastIndex((move) => !goesHome(move)) + 1);
  const words = own > 1 ? wordSeries(before, step.slice(0, own)) : wordMove(new Board(before), step[0]);
  return step.length > own ? `${words} ${counted(step.length - own, 'card')} then went to the foundations.` : words;
}

/** Words an Undo from the position after it. It names only what shows, since a card may have turned face down again. */
export function wordUndone(position: Position, [first, ...others]: Step): string {
  const board = new Board(position);
  const { variant, sizes } = board;
  if (others.length > 0) return `${others.length + 1} moves are taken back.`;
  if (first === ROTATE) return `the piles are as they were, with ${counted(position.rotations, 'rotation')} left.`;
  if (first === DRAW) return `the draw is taken back. The stock holds ${counted(sizes[variant.stock], 'card')}.`;
  const from = sourceOf(first);
  const place = isTableau(variant, from) ? 'where it was' : `on ${pileName(variant, from)}`;
  return `the ${heldName(board, from, countOf(first))} is back ${place}.`;
}
