import { faceOf, type Card } from '../../core/model/card.ts';
import { ROTATE, countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { foundationAt, isCell, isFoundation, isTableau } from '../../core/rules/variant.ts';
import { after } from '../lines/positions.ts';
import type { Puzzle } from './puzzle.ts';

export type Idea =
  /** The card that could go home is first needed for another to land on. */
  | 'stepping-stone'
  /** Of two cards that fit the place, the other one belongs there. */
  | 'twin'
  /** The card belongs on the foundation that is built the other way. */
  | 'direction'
  | 'before-rotating'
  /** Of two neighbours, the other one has to do the moving. */
  | 'which-on-which'
  /** An empty pile or cell is needed for something else. */
  | 'room'
  /** The card belongs in another place that takes it. */
  | 'landing'
  /** Other moves have to come first. */
  | 'order';

interface Carried {
  readonly card: Card;
  readonly to: number;
  /** The card that it lands on, if any. */
  readonly base: Card | undefined;
}

function carried({ piles }: Position, move: Move): Carried {
  const to = destinationOf(move);
  return { card: piles[sourceOf(move)][piles[sourceOf(move)].length - countOf(move)], to, base: piles[to].at(-1) };
}

/** What a puzzle teaches, told from how its solution differs from the obvious move. */
export function ideaOf({ position, obvious, solution }: Puzzle): Idea {
  if (obvious === ROTATE) return 'before-rotating';
  if (!isCardMove(obvious)) return 'order';
  const { variant } = position;
  const wrong = carried(position, obvious);
  const right = solution.flatMap((move, at) =>
    isCardMove(move) ? [carried(after(position, solution.slice(0, at)), move)] : [],
  );
  const own = right.find(({ card }) => card === wrong.card);
  const rival = right.find(
    ({ card, base, to }) => card !== wrong.card && base === wrong.base && (base !== undefined || to === wrong.to),
  );
  if (isFoundation(variant, wrong.to)) {
    const groupOf = (pile: number): unknown => isFoundation(variant, pile) && foundationAt(variant, pile).group;
    if (right.some(({ base, to }) => base === wrong.card && isTableau(variant, to))) return 'stepping-stone';
    if (own && groupOf(own.to) && groupOf(own.to) !== groupOf(wrong.to)) return 'direction';
    return rival && faceOf(rival.card) === faceOf(wrong.card) ? 'twin' : 'order';
  }
  if (wrong.base === undefined || isCell(variant, wrong.to)) return 'room';
  if (right.some(({ card, base }) => card === wrong.base && base === wrong.card)) return 'which-on-which';
  if (rival) return 'twin';
  return own && own.base !== wrong.base ? 'landing' : 'order';
}
