// The way that an arrow takes between its ends: round the indices, where there is a way round.

import { clamp, type Point, type Rect, type Size } from '../../layout/boxes.ts';
import type { Index } from './indices.ts';

/** A cubic Bézier curve. */
export type Curve = readonly [from: Point, leaving: Point, arriving: Point, to: Point];

/** How far to one side either half of a curve may bow, against its usual bow. */
const BOWS = [1, 0.3, -1, 2, -2, 3.2, -3.2];
/** The distance between the points at which a curve is judged. */
const STEP = 7;
/** What a pixel of an arrow costs, against 1 on bare felt. */
const COST = { rank: 9, suit: 3, arrow: 4, head: 6 };

export function along([from, leaving, arriving, to]: Curve, share: number): Point {
  const rest = 1 - share;
  const [a, b, c, d] = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share];
  return {
    x: a * from.x + b * leaving.x + c * arriving.x + d * to.x,
    y: a * from.y + b * leaving.y + c * arriving.y + d * to.y,
  };
}

function between(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

/** Whether the point lies in the rectangle, or no further than the margin outside it. */
export function isWithin(margin: number, rect: Rect, { x, y }: Point): boolean {
  return (
    x > rect.x - margin && x < rect.x + rect.width + margin && y > rect.y - margin && y < rect.y + rect.height + margin
  );
}

export function pointsOf(curve: Curve): Point[] {
  const steps = Math.ceil(between(curve[0], curve[3]) / STEP) + 6;
  return Array.from({ length: steps + 1 }, (_, step) => along(curve, step / steps));
}

/** What an arrow has to find its way among. */
export interface Ground {
  readonly board: Size;
  readonly indices: readonly Index[];
  /** Where the numbers of piles may be shown, over the arrows. */
  readonly signs: readonly Rect[];
  /** The width of a shaft, and the length of a head. */
  readonly weight: number;
  readonly head: number;
}

/** The cost of a pixel of arrow at each place, worked out once for each small square. */
function tolls({ indices, signs, weight }: Ground, others: readonly Curve[]): (point: Point) => number {
  const taken = others.flatMap(pointsOf);
  const known = new Map<number, number>();
  function tollAt(point: Point): number {
    const touches = (rect: Rect): boolean => isWithin(weight / 2 + 1, rect, point);
    const under = indices.filter(({ whole }) => touches(whole));
    const print = under.some(({ rank }) => touches(rank))
      ? COST.rank
      : under.length > 0 || signs.some(touches)
        ? COST.suit
        : 1;
    return print + (taken.some((other) => between(other, point) < weight + STEP) ? COST.arrow : 0);
  }
  return (point) => {
    const square = Math.round(point.x / 4) * 4096 + Math.round(point.y / 4);
    const toll = known.get(square) ?? tollAt(point);
    known.set(square, toll);
    return toll;
  };
}

/** The cheapest of some gentle curves, which also keeps off the arrows already drawn. */
export function curveBetween(from: Point, to: Point, ground: Ground, others: readonly Curve[]): Curve {
  const { board, weight, head } = ground;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.max(1, between(from, to));
  const usual = (Math.min(length * 0.15, 50) / length) * (across < 0 ? -1 : 1);
  const control = (share: number, bow: number): Point => ({
    x: clamp(weight, from.x + across * share - down * usual * bow, board.width - weight),
    y: clamp(weight, from.y + down * share + across * usual * bow, board.height - weight),
  });
  const tollAt = tolls(ground, others);
  function costOf(curve: Curve): number {
    const points = pointsOf(curve);
    return points.slice(1).reduce((sum, point, step) => {
      const toll = tollAt(point) * (between(point, to) < head ? COST.head : 1);
      return sum + toll * between(points[step], point);
    }, 0);
  }
  const tried = BOWS.flatMap((first) =>
    BOWS.map((second) => {
      const curve: Curve = [from, control(0.25, first), control(0.75, second), to];
      // A plain bow is the easiest to follow, so any other shape has to earn its place.
      return {
        curve,
        cost: costOf(curve) + length * 0.12 * (Math.abs(first - second) + Math.abs(first + second - 2) / 2),
      };
    }),
  );
  return tried.reduce((best, each) => (each.cost < best.cost ? each : best)).curve;
}
