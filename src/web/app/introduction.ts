import { signal } from '@preact/signals';
import { countOf, destinationOf, isCardMove, sourceOf } from '../../core/model/move.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { buildName, cardName, pileName } from '../../wording/names.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';

export interface Lesson {
  readonly text: string;
  /** The piles to draw the eye to. */
  readonly piles: readonly number[];
}

/** The guided start's present lesson, or null when there is none. */
export const lesson = signal<Lesson | null>(null);

function firstMove({ session }: Table): Lesson {
  const { board, variant } = session.scene.peek().attempt;
  const move = legalMoves(board).find((each) => isCardMove(each) && sourceOf(each) >= variant.firstTableau);
  if (move === undefined) return wayOn(variant);
  const [from, to] = [sourceOf(move), destinationOf(move)];
  const card = cardName(board.cardAt(from, board.sizes[from] - countOf(move)));
  return { text: `Try a move: select the ${card}, then ${pileName(variant, to)}.`, piles: [from, to] };
}

function goal({ rules, foundations, firstFoundation }: Variant): Lesson {
  const aim =
    rules.foundationMoves === 'collect'
      ? 'Make runs of one suit from King to Ace'
      : 'Get every card to the foundations';
  return {
    text: `${aim}. Piles build ${buildName(rules.tableau.build)}.`,
    piles: foundations.map((_, index) => firstFoundation + index),
  };
}

function wayOn({ rules, stock }: Variant): Lesson {
  if (!rules.stock) return { text: 'Out of moves? Rotate piles brings each bottom card to the top.', piles: [] };
  return {
    text: `Select the stock to ${rules.stock.to === 'waste' ? 'draw' : 'deal a card to each pile'}.`,
    piles: [stock],
  };
}

/** On a first visit to a game, follows the player's first moves with a line each. It is offered only once. */
export function introduce(table: Table): void {
  const { game, scene } = table.session;
  const { introduced } = settings.peek();
  if (introduced.includes(game.id)) return;
  changeSettings({ introduced: [...introduced, game.id] });
  const { attempt } = scene.peek();
  if (attempt.moves.length > 0 || attempt.state !== 'playing') return;
  const opening = firstMove(table);
  const lessons = [goal(attempt.variant), wayOn(attempt.variant)].filter(({ text }) => text !== opening.text);
  lessons.push({ text: 'Undo is unlimited, and Hint suggests a move. The full rules are below the table.', piles: [] });
  lesson.value = opening;
  lesson.subscribe((now) => (table.spotlit.value = now?.piles ?? []));
  const first = scene.peek();
  const stop = scene.subscribe((now) => {
    if (now === first) return;
    lesson.value = (lesson.peek() && now.attempt === attempt && attempt.state === 'playing' && lessons.shift()) || null;
    if (!lesson.peek()) stop();
  });
}
