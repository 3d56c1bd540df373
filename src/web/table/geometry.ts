import type { Position } from '../../core/model/position.ts';
import { isFoundation } from '../../core/rules/variant.ts';
import { distanceTo, overlap, type Point, type Rect } from '../layout/boxes.ts';
import type { Fan } from '../layout/fan.ts';
import type { Layout } from '../layout/lay-out.ts';
import type { Spot } from './table.ts';

/** Where everything on the board lies once it has settled. Input is read against this, never against cards in flight. */
export interface Geometry {
  readonly position: Position;
  readonly layout: Layout;
  /** By pile. */
  readonly fans: readonly Fan[];
}

export function cardRect({ layout, fans }: Geometry, pile: number, index: number): Rect {
  const { x, y, card } = layout.places[pile];
  const offset = fans[pile].offsets[index] ?? { x: 0, y: 0 };
  return { x: x + offset.x, y: y + offset.y, ...card };
}

/** What lies at a point, forgiving a near miss. */
export function spotAt(geometry: Geometry, point: Point): Spot | null {
  const { layout, fans, position } = geometry;
  const nearest = layout.places.reduce((best, place) =>
    distanceTo(place, point) < distanceTo(best, point) ? place : best,
  );
  const { pile } = nearest;
  // The labels and the spaces among the foundations count as the foundations.
  const tolerance = nearest.card.width * (isFoundation(position.variant, pile) ? 0.45 : 0.2);
  if (distanceTo(nearest, point) > tolerance) return null;
  const { offsets, squeezed } = fans[pile];
  const last = offsets.length - 1;
  const index =
    pile < position.variant.firstTableau ? last : offsets.findLastIndex(({ y }) => y <= point.y - nearest.y);
  return { pile, index: Math.max(0, index), squeezed };
}

/** The pile that a dragged card is let go on: the one under the pointer or, failing that, a fitting one under the card. */
export function landingOf(
  geometry: Geometry,
  pointer: Point,
  card: Rect,
  targets: readonly number[],
): number | undefined {
  const under = spotAt(geometry, pointer)?.pile;
  if (under !== undefined && targets.includes(under)) return under;
  const covering = (pile: number): number => overlap(geometry.layout.places[pile], card);
  const [touched] = targets.toSorted((a, b) => covering(b) - covering(a));
  return touched !== undefined && covering(touched) > card.width * card.height * 0.15 ? touched : under;
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/** The next pile in that direction. Left and right run on from row to row, so that they alone reach every pile. */
export function neighbourOf({ layout, position }: Geometry, pile: number, direction: Direction): number {
  const { places } = layout;
  const here = places[pile];
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  if (direction === 'left' || direction === 'right') {
    const around = places.slice(0, position.variant.firstTableau).toSorted((a, b) => a.y - b.y || a.x - b.x);
    const order = [...around, ...places.slice(position.variant.firstTableau)].map((place) => place.pile);
    return order[(order.indexOf(pile) + sign + order.length) % order.length];
  }
  const beyond = places.filter(({ y, height }) => (sign > 0 ? y >= here.y + here.height : y + height <= here.y));
  const cost = ({ x, y, height }: Rect): number =>
    Math.abs(x - here.x) + Math.abs(sign > 0 ? y - here.y : y + height - here.y);
  return beyond.toSorted((a, b) => cost(a) - cost(b)).at(0)?.pile ?? pile;
}
