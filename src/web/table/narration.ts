import { apply } from '../../core/rules/apply.ts';
import type { State, Step } from '../../core/play/attempt.ts';
import { Board } from '../../core/model/board.ts';
import { isFaceDown, type Card } from '../../core/model/card.ts';
import type { Change } from '../../core/model/journal.ts';
import { DRAW, ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { isFoundation } from '../../core/rules/variant.ts';
import { capitalised, cardName, counted, listed, pileName } from '../../wording/names.ts';
import type { Scene } from '../session/session.ts';

/** "7 of Hearts", or "7 of Hearts with 2 more cards". */
export function heldName(board: Board, pile: number, count: number): string {
  const name = cardName(board.cardAt(pile, board.sizes[pile] - count));
  return count > 1 ? `${name} with ${counted(count - 1, 'more card')}` : name;
}

function wordDraw(board: Board, changes: readonly Change[]): string {
  const { variant, sizes } = board;
  if (changes[0].kind === 'redealt') return 'The waste is turned over to make a new stock.';
  const left =
    sizes[variant.stock] > 0 ? `${counted(sizes[variant.stock], 'card')} left in the stock.` : 'The stock is empty.';
  const drawn = changes.filter(({ kind }) => kind === 'drawn');
  if (drawn[0].to !== variant.waste) return `Dealt ${counted(drawn.length, 'card')} onto the piles. ${left}`;
  const opens = sizes[variant.stock] === 0 && variant.rules.tableau.closedWhileStock ? ' The tableau is now open.' : '';
  const exposed = cardName(board.exposed(variant.waste));
  return `Drew ${drawn[0].count > 1 ? `${drawn[0].count} cards: the ${exposed} is on top` : `the ${exposed}`}. ${left}${opens}`;
}

/** What the rules did after a move, told from the board as they left it. */
function wordConsequences(board: Board, changes: readonly Change[]): string[] {
  const { variant } = board;
  const refills = changes.filter(({ kind }) => kind === 'refilled');
  const words = changes.flatMap(({ kind, from }) => {
    if (kind === 'collected') return [`A finished run leaves ${pileName(variant, from)} for a foundation.`];
    const shows = kind === 'turned-up' && board.sizes[from] > 0;
    return shows
      ? [`The ${cardName(board.exposed(from))} turns up${from === variant.reserve ? ' in the reserve' : ''}.`]
      : [];
  });
  if (refills.length === 0) return words;
  const { to } = refills[0];
  const sources = listed([...new Set(refills.map(({ from }) => pileName(variant, from)))], 'and');
  const exposed = cardName(board.exposed(to));
  const cards =
    refills.length > 1
      ? `${refills.length} cards from ${sources}, the ${exposed} on top`
      : `the ${exposed} from ${sources}`;
  return [`${capitalised(pileName(variant, to))} is refilled with ${cards}.`, ...words];
}

/** Makes the move on a scratch board and says what it did. */
function wordMove(board: Board, move: Move): string {
  const { variant, mark } = board;
  const held = isCardMove(move) ? heldName(board, sourceOf(move), countOf(move)) : '';
  const to = destinationOf(move);
  const onto =
    held && to >= variant.firstTableau && board.sizes[to] > 0 ? `the ${cardName(board.exposed(to))} in ` : '';
  apply(board, move);
  const changes = board.changesSince(mark);
  let words = `${held} moved to ${onto}${pileName(variant, to)}.`;
  if (move === DRAW) words = wordDraw(board, changes);
  if (move === ROTATE) {
    const left = board.rotations > 0 ? `${counted(board.rotations, 'rotation')} left.` : 'No rotations left.';
    words = `Piles rotated: each buried bottom card is now exposed. ${left}`;
  }
  return [words, ...wordConsequences(board, changes)].join(' ');
}

/** Words a step from the position before it. */
function wordStep(before: Position, step: Step): string {
  const board = new Board(before);
  const goesHome = (move: Move): boolean => isCardMove(move) && isFoundation(board.variant, destinationOf(move));
  const own = Math.max(1, step.findLastIndex((move) => !goesHome(move)) + 1);
  const told = step.map((move) => wordMove(board, move));
  if (step.length === 1) return told[0];
  const followers = step.length - own;
  const tail = followers > 0 ? ` ${counted(followers, 'card')} then went to the foundations.` : '';
  if (own === 1) return told[0] + tail;
  return `${counted(own, 'move')} made in one go, the last of them: ${told[own - 1]}${tail}`;
}

function wordStart({ attempt, origin }: Scene): string {
  const name = attempt.deal === null ? 'A game from a record' : `Deal ${attempt.deal}`;
  const title = origin.daily ? `The Daily for ${origin.daily}` : name;
  const grade = origin.grade ? `, which can be won (${origin.grade})` : '';
  const moves = attempt.moves.length > 0 ? `, after ${counted(attempt.moves.length, 'move')}` : '';
  return `${title}${grade}${moves}.${attempt.state === 'playing' ? ' Select a card, then where it should go.' : ''}`;
}

function wordHappening(scene: Scene, before: Position): string {
  const { happening, attempt } = scene;
  switch (happening.kind) {
    case 'dealt':
      return wordStart(scene);
    case 'resumed':
      return attempt.moves.length > 0 ? 'Welcome back. Your game is as you left it.' : wordStart(scene);
    case 'brought-back':
      return 'Your last game is back, as you left it.';
    case 'other-tab':
      return 'This game went on in another tab, and the table has caught up with it.';
    case 'restarted':
      return 'Restarted with the same cards. Redo leads forward through your moves again.';
    case 'sought':
      return attempt.moves.length > 0 ? `Now at move ${attempt.moves.length}.` : 'Now at the start of the deal.';
    case 'undone':
      return `Undone: ${wordUndone(scene.position, happening.step)}`;
    case 'played':
      return wordStep(before, happening.step);
    case 'redone':
      return `Redone: ${wordStep(before, happening.step)}`;
  }
}

/** Names only what shows again, since an Undo may turn a card back face down. */
function wordUndone(position: Position, [first, ...others]: Step): string {
  const board = new Board(position);
  if (others.length > 0) return `${others.length + 1} moves are taken back.`;
  if (first === ROTATE) return `the piles are as they were, with ${counted(position.rotations, 'rotation')} left.`;
  if (first === DRAW)
    return `the draw is taken back. The stock holds ${counted(board.sizes[board.variant.stock], 'card')}.`;
  return `the ${heldName(board, sourceOf(first), countOf(first))} is back on ${pileName(board.variant, sourceOf(first))}.`;
}

/** The message for a new scene, given the position that the table showed before it. */
export function wordScene(scene: Scene, before: Position, state: State): string {
  const { moves } = scene.attempt;
  if (state === 'won') return `You won in ${counted(moves.length, 'move')}! Every card is home.`;
  const words = wordHappening(scene, before);
  return state === 'stuck' ? `${words} The game is stuck: no move leads anywhere.` : words;
}

/** Every card of a pile that the player can see, from the exposed end down. */
export function wordPile(cards: readonly Card[], shown: number): string {
  const seen = cards.slice(-shown).filter((card) => !isFaceDown(card));
  const unseen = cards.length - seen.length;
  const rest = unseen > 0 ? [`${unseen} ${cards.some(isFaceDown) ? 'face down' : 'more beneath'}`] : [];
  return [...seen.toReversed().map(cardName), ...rest].join(', ') || 'empty';
}
