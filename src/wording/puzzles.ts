import type { Idea } from '../coach/puzzles/idea.ts';
import { Board } from '../core/model/board.ts';
import { DRAW, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import { apply } from '../core/rules/apply.ts';
import { destinationName, heldName } from './moves.ts';
import { pileName } from './names.ts';

export const IDEAS: Readonly<Record<Idea, { readonly name: string; readonly lesson: string }>> = {
  'stepping-stone': {
    name: 'keep a stepping stone',
    lesson: 'Before a card goes home, ask whether another still needs to land on it.',
  },
  twin: { name: 'the right twin', lesson: 'When two cards fit one place, look at what each of them covers.' },
  direction: {
    name: 'the right direction',
    lesson: 'A card that goes to one foundation leaves its twin to the other, so see where the twin lies.',
  },
  'before-rotating': {
    name: 'before you rotate',
    lesson: 'A rotation covers every card that is exposed. Move the ones that cannot bear it first.',
  },
  'which-on-which': {
    name: 'which on which',
    lesson: 'Either of two neighbours can go on the other. Put on top the one that can leave first.',
  },
  room: { name: 'spend room wisely', lesson: 'Before you fill an empty place, know how you will get it back.' },
  landing: {
    name: 'the right landing',
    lesson: 'When a card has two places to go, look at what it would cover in each.',
  },
  order: { name: 'first things first', lesson: 'A tempting move can take away a move that you cannot do without.' },
};

function wordMove(board: Board, move: Move): string {
  if (!isCardMove(move)) return move === DRAW ? 'draw' : 'rotate the piles';
  const from = sourceOf(move);
  const name = heldName(board, from, countOf(move));
  const hasTwin = board.variant.piles.some(
    (_, pile) =>
      pile !== from &&
      !board.variant.countsAsHome[pile] &&
      board.sizes[pile] > 0 &&
      pile !== board.variant.stock &&
      heldName(board, pile, 1) === name,
  );
  return `move the ${name}${hasTwin ? ` in ${pileName(board.variant, from)}` : ''} ${destinationName(board, destinationOf(move))}`;
}

/** "move the 5 of Hearts onto the 6 of Hearts, then rotate the piles". */
export function wordLine(position: Position, moves: readonly Move[]): string {
  const board = new Board(position);
  const words = moves.map((move) => {
    const text = wordMove(board, move);
    apply(board, move);
    return text;
  });
  return words.join(', then ');
}
