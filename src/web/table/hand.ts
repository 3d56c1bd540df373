// What a gesture means, whether it came from a pointer or the keyboard.

import {
  destinations,
  foundationChoices,
  fitsAsSupermove,
  likeliestPile,
  reach,
  stepTo,
} from '../../core/play/assist.ts';
import type { Board } from '../../core/model/board.ts';
import { explainDrop, explainLift, explainSupermove } from '../../wording/refusals.ts';
import { DRAW, makeMove } from '../../core/model/move.ts';
import { isTableauClosed } from '../../core/rules/refusal.ts';
import { isFoundation } from '../../core/rules/variant.ts';
import { heldName } from '../../wording/moves.ts';
import { cardName, listed, pileName } from '../../wording/names.ts';
import { settings } from '../storage/settings.ts';
import type { Selection, Spot, Table } from './table.ts';

export type Outcome = 'selected' | 'sent' | 'other';

export function boardOf(table: Table): Board {
  return table.board.peek();
}

/** The cards that a gesture on that spot asks for. Where cards move singly, any of the column means its exposed card. */
export function aimedAt(board: Board, { pile, index, squeezed = false }: Spot): Selection {
  const { variant } = board;
  const most = Math.max(1, reach(board, pile));
  if (index === undefined) return { pile, count: most, loose: true };
  const count = Math.max(1, board.sizes[pile] - index);
  if (count <= most) return { pile, count, loose: squeezed };
  if (pile < variant.firstTableau || !variant.run) return { pile, count: 1, loose: false };
  return { pile, count: squeezed ? most : count, loose: squeezed };
}

/** The counts that a selection may move as, the likeliest first. */
function countsOf(board: Board, { pile, count, loose }: Selection): number[] {
  const others = loose ? Array.from({ length: reach(board, pile) }, (_, index) => index + 1).reverse() : [];
  return [...new Set([count, ...others])];
}

export function targetsOf(board: Board, selection: Selection): readonly number[] {
  const all = countsOf(board, selection).flatMap((count) => destinations(board, selection.pile, count));
  return selection.choices ?? [...new Set(all)];
}

function wordSelection(board: Board, selection: Selection): string {
  const { variant } = board;
  const targets = targetsOf(board, selection);
  const homes = foundationChoices(board, selection.pile).filter((pile) => targets.includes(pile));
  const names = [...homes, ...targets.filter((pile) => !isFoundation(variant, pile))].map((pile) =>
    pileName(variant, pile),
  );
  const held = `${heldName(board, selection.pile, selection.count)} selected.`;
  if (names.length > 3) return `${held} It can go to ${names.length} marked places, such as ${names[0]}.`;
  if (names.length > 0) return `${held} It can go to ${listed(names, 'or')}.`;
  const closed = isTableauClosed(board) ? ', and the tableau is closed until the stock is empty' : '';
  return `${held} It has nowhere to go now${closed}. Select it again to cancel.`;
}

export function select(table: Table, selection: Selection): boolean {
  const board = boardOf(table);
  const within = !board.won && selection.count <= reach(board, selection.pile);
  const refusal = within ? null : explainLift(board, selection.pile, selection.count);
  if (refusal) table.refuse(refusal);
  else {
    table.selection.value = selection;
    table.say(wordSelection(board, selection), { selection });
  }
  return !refusal;
}

export function cancel(table: Table): void {
  if (!table.selection.peek()) return;
  table.selection.value = null;
  table.say('Selection cancelled.');
}

/** Sends a pile's exposed card to the foundation that fits, or has the player pick. False if none fits. */
function tryFoundations(table: Table, pile: number): boolean {
  const board = boardOf(table);
  const choices = foundationChoices(board, pile);
  if (choices.length === 1) table.play([makeMove(pile, choices[0])]);
  if (choices.length > 1) {
    const names = listed(
      choices.map((choice) => pileName(board.variant, choice)),
      'and',
    );
    table.say(`The ${cardName(board.exposed(pile))} fits both ${names}. Choose one.`);
    table.selection.value = { pile, count: 1, loose: false, choices };
  }
  return choices.length > 0;
}

/** Whether a position is on show in place of the game, in which case the player is told why nothing moves. */
export function isOnShow(table: Table): boolean {
  const exhibit = table.exhibit.peek();
  const locked = exhibit !== null && !exhibit.play;
  if (locked) table.say('This is a review, so the cards stay put. Close it or play on from here to move them.');
  return locked;
}

export function sendHome(table: Table, pile: number): void {
  if (isOnShow(table)) return;
  const board = boardOf(table);
  if (!select(table, { pile, count: 1, loose: false }) || tryFoundations(table, pile)) return;
  if (board.variant.rules.foundationMoves === 'collect') table.play([makeMove(pile, board.variant.firstFoundation)]);
  else table.refuse({ text: `No foundation is ready for the ${cardName(board.exposed(pile))}.`, piles: [pile] });
}

/** Puts the selected cards down on a pile, or says why they cannot go there. */
export function drop(table: Table, selection: Selection, to: number): void {
  const board = boardOf(table);
  const { pile, count } = selection;
  const counts = countsOf(board, selection);
  const step = counts.map((each) => stepTo(board, pile, each, to)).find(Boolean);
  if (step) return void table.play(step);
  const homeward = isFoundation(board.variant, to) && counts.includes(1);
  if (homeward && tryFoundations(table, pile)) return;
  if (fitsAsSupermove(board, pile, count, to)) return table.refuse(explainSupermove(board, pile, count, to));
  const misfit = explainDrop(board, pile, homeward ? 1 : count, to);
  if (misfit) table.refuse(misfit);
}

function sendAnywhere(table: Table, selection: Selection): boolean {
  const board = boardOf(table);
  const { pile, count, loose } = selection;
  if (isFoundation(board.variant, pile)) return false;
  if ((count === 1 || loose) && tryFoundations(table, pile)) return true;
  const to = likeliestPile(board, pile, count);
  if (to !== undefined) drop(table, selection, to);
  return to !== undefined;
}

/** A tap, a click or Enter: draws, selects, cancels or moves. */
export function tap(table: Table, spot: Spot): Outcome {
  if (isOnShow(table)) return 'other';
  const board = boardOf(table);
  const selection = table.selection.peek();
  if (spot.pile === board.variant.stock) {
    table.play([DRAW]);
    return 'other';
  }
  const aimed = aimedAt(board, spot);
  if (selection?.pile === spot.pile) {
    const another = spot.index !== undefined && !spot.squeezed && aimed.count !== selection.count;
    if (another && aimed.count <= reach(board, spot.pile)) return select(table, aimed) ? 'selected' : 'other';
    cancel(table);
    return 'other';
  }
  // The waste and the reserve take no card, so a tap on one of their cards is a change of mind.
  if (selection && (spot.pile >= board.variant.firstFoundation || board.sizes[spot.pile] === 0)) {
    drop(table, selection, spot.pile);
    return 'other';
  }
  if (!select(table, aimed)) return 'other';
  return settings.peek().oneTap && sendAnywhere(table, aimed) ? 'sent' : 'selected';
}
