import type { Card } from '../../../core/model/card.ts';
import type { Point, Rect } from '../../layout/boxes.ts';
import { cardRect, type Geometry } from '../geometry.ts';

/** One card's journey to where it now lies. */
export interface Flight {
  readonly card: Card;
  readonly pile: number;
  /** Where its middle sets off, measured from where that lands. */
  readonly offset: Point;
  /** Its size as it sets off, against its size on landing. */
  readonly scale: number;
  /** Its turn among the changes of the step, from 0. */
  readonly turn: number;
  /** How high it flies over other cards; 0 for a card that only shifts within its pile. */
  readonly altitude: number;
  readonly turnsUp: boolean;
}

/** The last card of a deal sets off after this many turns, however many cards there are. */
const DEAL_TURNS = 6;

export function journey(start: Rect, end: Rect): Pick<Flight, 'offset' | 'scale'> {
  const x = start.x - end.x + (start.width - end.width) / 2;
  return { offset: { x, y: start.y - end.y + (start.height - end.height) / 2 }, scale: start.width / end.width };
}

/** A new deal goes out row by row from the stock or, without one, from the foot of the board. */
export function dealingFlights(geometry: Geometry): Flight[] {
  const { position, layout } = geometry;
  const { stock, tableauPiles, rules } = position.variant;
  const foot = { ...layout.card, x: (layout.width - layout.card.width) / 2, y: layout.height };
  const pack = rules.stock ? cardRect(geometry, stock) : foot;
  const rows = Math.max(1, ...tableauPiles.map((pile) => position.piles[pile].length));
  return tableauPiles.flatMap((pile, column) =>
    position.piles[pile].map((card, row) => {
      const turn = ((row + column / tableauPiles.length) / rows) * DEAL_TURNS;
      return { card, pile, ...journey(pack, cardRect(geometry, pile, row)), turn, altitude: 0, turnsUp: false };
    }),
  );
}
