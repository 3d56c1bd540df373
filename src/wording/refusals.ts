import { Board } from '../core/model/board.ts';
import type { BuildTable } from '../core/rules/build.ts';
import { faceOf, isRed, rankOf, type Card } from '../core/model/card.ts';
import { DRAW, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import type { Refused } from '../core/play/attempt.ts';
import { capacityOf, spacesBeside } from '../core/play/supermove.ts';
import * as why from '../core/rules/refusal-codes.ts';
import { LEGAL, type Refusal } from '../core/rules/refusal-codes.ts';
import { baseRank, dropRefusal, liftRefusal, refusalOf } from '../core/rules/refusal.ts';
import { NO_PILE, foundationAt, hasEndlessStock, variantOf, type Variant } from '../core/rules/variant.ts';
import {
  baseName,
  buildName,
  capitalised,
  cardName,
  counted,
  listed,
  pileName,
  rankName,
  withArticle,
} from './names.ts';

export interface Explanation {
  readonly code: Refusal;
  readonly text: string;
  /** The piles that cause the refusal, for the table to mark. */
  readonly piles: readonly number[];
  /** A choice of a rule option under which the answer would be kinder, for the table to offer. */
  readonly allowedBy: OptionChoice | null;
}

export interface OptionChoice {
  readonly name: string;
  readonly value: string;
  readonly label: string;
}

interface Case {
  readonly board: Board;
  readonly variant: Variant;
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const lifted = ({ board, from, count }: Case): string => cardName(board.cardAt(from, board.sizes[from] - count));
const source = ({ variant, from }: Case): string => capitalised(pileName(variant, from));
const target = ({ variant, to }: Case): string => capitalised(pileName(variant, to));

/** "the 6 of Hearts or the 8 of Hearts", "a red 6", "any 6"; empty where nothing follows the card. */
function followersOf({ variant }: Case, table: BuildTable, card: Card): string {
  const faces = table.followers[faceOf(card)].filter((face) => rankOf(face) <= variant.rules.pack.highestRank);
  if (faces.length < 2 || faces.some((face) => rankOf(face) !== rankOf(faces[0]))) {
    return listed(faces.map(cardName).map(withArticle), 'or');
  }
  const rank = rankName(rankOf(faces[0]));
  return faces.length > 2 ? withArticle(rank) : `a ${isRed(faces[0]) ? 'red' : 'black'} ${rank}`;
}

function misfit(at: Case): string {
  const lower = at.board.exposed(at.to);
  const wanted = followersOf(at, at.variant.build, lower);
  const rule = `Piles build ${buildName(at.variant.rules.tableau.build)}`;
  return `The ${lifted(at)} cannot go on the ${cardName(lower)}. ${rule}, so ${wanted ? `it takes ${wanted}` : 'nothing goes on it'}.`;
}

function foundationStart(at: Case): string {
  const start = baseName(baseRank(at.board, at.to), foundationAt(at.variant, at.to).suit);
  return `${target(at)} starts with ${start}, not the ${lifted(at)}.`;
}

function foundationNext(at: Case): string {
  const wanted = followersOf(at, foundationAt(at.variant, at.to).build, at.board.exposed(at.to));
  return `${target(at)} needs ${wanted} next, not the ${lifted(at)}.`;
}

const SENTENCES: Readonly<Record<Exclude<Refusal, typeof LEGAL>, (at: Case) => string>> = {
  [why.GAME_WON]: () => 'The game is already won.',
  [why.NO_STOCK]: ({ variant }) => `${variant.game.title} has no stock to draw from.`,
  [why.STOCK_SPENT]: ({ variant }) =>
    hasEndlessStock(variant)
      ? 'The stock and the waste are both empty, so there is nothing to draw.'
      : 'The stock is empty, and this game has no redeal.',
  [why.DRAW_ONTO_GAP]: () => 'The stock cannot be dealt while a pile is empty. Put a card in every empty pile first.',
  [why.NO_ROTATING]: ({ variant }) => `${variant.game.title} has no rotations.`,
  [why.ROTATIONS_SPENT]: () => 'No rotations remain. Cards can still be moved.',
  [why.EMPTY_SOURCE]: (at) => `${source(at)} is empty, so there is no card to move.`,
  [why.FROM_STOCK]: () => 'Cards leave the stock only by a draw.',
  [why.TOO_FEW_CARDS]: (at) => `${source(at)} holds only ${counted(at.board.sizes[at.from], 'card')}.`,
  [why.CARD_FACE_DOWN]: () => 'A face-down card cannot move. It turns up once the cards on it are gone.',
  [why.ONE_AT_A_TIME]: (at) => `${source(at)} gives up only its exposed card, one at a time.`,
  [why.NOT_A_RUN]: (at) => {
    const { run, build } = at.variant.rules.tableau;
    return `The ${lifted(at)} is covered. Cards move together only when they run ${buildName(run ?? build)}.`;
  },
  [why.FOUNDATION_KEEPS]: () => 'A card on a foundation stays there.',
  [why.FOUNDATION_KEEPS_FIRST]: () => 'The first card of a foundation never leaves it.',
  [why.SAME_PILE]: (at) => `The ${lifted(at)} is already there.`,
  [why.NOT_A_DESTINATION]: ({ variant, to }) => `No card can be put on ${pileName(variant, to)}.`,
  [why.ONLY_TO_FOUNDATION]: () => 'A foundation card may cross to the other foundation of its suit, never to a pile.',
  [why.ONLY_TO_TABLEAU]: () => 'A foundation card may come back to a pile, but never go to another foundation.',
  [why.FOUNDATION_COLLECTS]: () =>
    'Cards are not played to the foundations. A run from King down to Ace in one suit goes there by itself.',
  [why.RUN_TO_FOUNDATION]: () => 'Cards go to a foundation one at a time.',
  [why.FOUNDATION_FULL]: (at) => `${target(at)} is complete.`,
  [why.FOUNDATION_START]: foundationStart,
  [why.FOUNDATION_NEXT]: foundationNext,
  [why.TABLEAU_CLOSED]: ({ board, variant }) =>
    `The tableau is closed until the stock is empty (${counted(board.sizes[variant.stock], 'card')} to go). Until then cards go only to the foundations.`,
  [why.GAP_DEAD]: (at) => `${target(at)} is cleared, and an empty pile stays empty for good.`,
  [why.GAP_NEEDS_KING]: ({ variant }) =>
    variant.rules.tableau.take === 'face-up'
      ? 'Only a King, with whatever lies on it, can fill an empty pile.'
      : 'Only a King, or a run that a King heads, can fill an empty pile.',
  [why.BASE_CLOSED]: ({ board, to }) =>
    `The ${cardName(board.exposed(to))} is of the base rank, and with a closed base nothing may be placed on it.`,
  [why.BUILD_SUIT]: misfit,
  [why.BUILD_RANK]: misfit,
  [why.CELL_FULL]: (at) =>
    `${target(at)} holds the ${cardName(at.board.exposed(at.to))}, and a cell takes only one card.`,
  [why.CARD_UNKNOWN]: () => 'That turns up a card that is not known yet.',
  [why.RUN_TO_CELL]: () => 'A cell takes only one card.',
};

function kinderOption(board: Board, isKinder: (other: Board) => boolean): OptionChoice | null {
  const { game, options } = board.variant;
  for (const { name, values } of game.options) {
    for (const { value, label } of values) {
      const other = variantOf(game, { ...options, [name]: value });
      if (
        other.ok &&
        other.value !== board.variant &&
        other.value.piles.length === board.variant.piles.length &&
        isKinder(new Board({ ...board.position(), variant: other.value }))
      ) {
        return { name, value, label };
      }
    }
  }
  return null;
}

function causesOf({ board, variant, from, to }: Case, code: Refusal): number[] {
  if (code === why.DRAW_ONTO_GAP) return variant.tableauPiles.filter((pile) => board.sizes[pile] === 0);
  if (code === why.TABLEAU_CLOSED) return [variant.stock];
  return [to === NO_PILE ? from : to].filter((pile) => pile !== NO_PILE);
}

function explanation(at: Case, code: Refusal, isKinder: (other: Board) => boolean): Explanation | null {
  if (code === LEGAL) return null;
  const allowedBy = kinderOption(at.board, isKinder);
  const note = allowedBy ? ` The rule option “${allowedBy.label}” changes that.` : '';
  return { code, text: SENTENCES[code](at) + note, piles: causesOf(at, code), allowedBy };
}

/** Why that many cards cannot be lifted from the pile, or null if they can. */
export function explainLift(board: Board, from: number, count: number): Explanation | null {
  const at = { board, variant: board.variant, from, to: NO_PILE, count };
  const code = board.won ? why.GAME_WON : liftRefusal(board, from, count);
  return explanation(at, code, (other) => !board.won && liftRefusal(other, from, count) !== code);
}

/** Why those cards, once lifted, cannot be put down there, or null if they can. */
export function explainDrop(board: Board, from: number, count: number, to: number): Explanation | null {
  const at = { board, variant: board.variant, from, to, count };
  return explanation(at, dropRefusal(board, from, to, count), (other) => dropRefusal(other, from, to, count) === LEGAL);
}

/** Why the move is refused, in the player's words, or null if it is legal. */
export function explain(board: Board, move: Move): Explanation | null {
  const { variant } = board;
  const code = refusalOf(board, move);
  if (code === LEGAL) return null;
  const allows = (other: Board): boolean => refusalOf(other, move) === LEGAL;
  if (!isCardMove(move)) {
    return explanation(
      { board, variant, from: move === DRAW ? variant.stock : NO_PILE, to: NO_PILE, count: 0 },
      code,
      allows,
    );
  }
  const [from, count] = [sourceOf(move), countOf(move)];
  return explainLift(board, from, count) ?? explainDrop(board, from, count, destinationOf(move));
}

/** The refusal for a reader of records, who chooses a rule option by its name: `wrap=on`. */
export function refusedText({ position, move }: Refused): string {
  const { text, allowedBy } = explain(new Board(position), move) ?? { text: '', allowedBy: null };
  if (!allowedBy) return text;
  const { name, value, label } = allowedBy;
  return text.replace(`“${label}”`, `${name}=${value} (${label})`);
}

/** Why a run that fits there cannot be carried as a supermove, and how many cards could be. */
export function explainSupermove(board: Board, from: number, count: number, to: number): Explanation {
  const spaces = spacesBeside(board, to);
  const some = (found: number, noun: string): string => (found === 0 ? `no ${noun}` : counted(found, noun));
  const gaps = some(spaces.gaps.length, board.sizes[to] === 0 ? 'other empty pile' : 'empty pile');
  const room = board.variant.rules.cells > 0 ? `${some(spaces.cells.length, 'empty cell')} and ${gaps}` : gaps;
  const text = `With ${room}, only ${counted(capacityOf(spaces), 'card')} can move at once. That run has ${count}.`;
  return { code: why.ONE_AT_A_TIME, text, piles: [from], allowedBy: null };
}
