import type { Variant } from '../../core/rules/variant.ts';
import {
  apartFor,
  curves,
  dipFor,
  marginFor,
  rowHeight,
  spanOf,
  spansSides,
  tableauTop,
  type Arrangement,
} from './arrangement.ts';
import type { Contents, Label, Place, Rect, Size } from './boxes.ts';
import { arrange, type Preferences } from './choose.ts';
import { shareLane, type Lane } from './lanes.ts';

export interface Layout extends Size {
  /** The size of a tableau card. */
  readonly card: Size;
  /** By pile number: where each pile lies until it needs more room. */
  readonly places: readonly Place[];
  readonly lanes: readonly Lane[];
  readonly labels: readonly Label[];
}

/**
 * Chooses the card sizes for a window, and gives the layout for whatever height is left of it. With less height the
 * piles squeeze and the cards keep their size. Where that will not do, the layout is taller than asked and scrolls.
 */
export type Planner = (variant: Variant, window: Size, preferences: Preferences) => (height: number) => Layout;

/** The least room beneath a column's first card, in card heights. */
const LEAST_ROOM = 0.4;

function sharesWidth(rect: Rect, x: number, width: number, margin: number): boolean {
  return x < rect.x + rect.width + margin && x + width + margin > rect.x;
}

/** The tops of the first row's piles. A curve's ends climb past the top row, where that leaves them room. */
function topsOf(variant: Variant, arrangement: Arrangement, ceilings: readonly number[]): number[] {
  const lowest = tableauTop(arrangement) + dipFor(variant, arrangement);
  const middle = (ceilings.length - 1) / 2;
  const rises = ceilings.map((_, index) => ((index - middle) ** 2 - 0.25) / (middle ** 2 - 0.25));
  const limits = ceilings.map((ceiling, index) => (rises[index] > 0 ? (lowest - ceiling) / rises[index] : Infinity));
  const depth = curves(variant) ? Math.min(arrangement.card.width * 3.2, ...limits) : 0;
  return rises.map((rise) => Math.round(lowest - depth * rise));
}

/** The columns that start at those distances from the left, among the piles already placed. */
function tableauAt(
  variant: Variant,
  arrangement: Arrangement,
  lefts: readonly number[],
  height: number,
  [above, beneath]: readonly (Rect | null)[],
): { places: Place[]; lanes: Lane[] } {
  const { card, rows } = arrangement;
  const gap = marginFor(card);
  const climbs = (x: number): boolean => curves(variant) && !(above && sharesWidth(above, x, card.width, gap));
  const ceilings = lefts.map((x) => (climbs(x) ? gap : tableauTop(arrangement)));
  const tops = topsOf(variant, arrangement, ceilings);
  const pitch = Math.ceil(rowHeight(arrangement, arrangement.height) - dipFor(variant, arrangement) / rows) + gap;
  const lanes = lefts.map((x, index): Lane => {
    const piles = variant.tableauPiles.filter((_, ordinal) => ordinal % lefts.length === index);
    const floor = beneath && sharesWidth(beneath, x, card.width, gap) ? beneath.y : height;
    return { piles, top: ceilings[index], bottom: Math.floor(floor - gap / 2), gap };
  });
  const places = lanes.flatMap((lane, index) => {
    const usual = lane.piles.map((pile, row) => ({
      pile,
      card,
      ...card,
      x: lefts[index],
      y: tops[index] + row * pitch,
    }));
    return shareLane(lane, usual, Array<number>(rows).fill(Math.floor(card.height * LEAST_ROOM)));
  });
  return { places, lanes };
}

/** Places every pile. */
export function layOut(variant: Variant, arrangement: Arrangement, boardHeight: number): Layout {
  const { width, card, rows, surround } = arrangement;
  const { left, right, bottom } = surround;
  const margin = marginFor(card);
  const shortfall = Math.max(0, card.height * (1 + LEAST_ROOM) - rowHeight(arrangement, boardHeight)) * rows;
  const sides = spanOf(left, card) + spanOf(right, card);
  const spanning = spansSides(surround, card, width);
  const sideTop = spanning ? tableauTop(arrangement) - margin : margin / 2;
  const height = Math.ceil(Math.max(boardHeight + shortfall, sideTop + Math.max(left.height, right.height)));

  const columns = Math.ceil(variant.tableauPiles.length / rows);
  const spare = width - sides - columns * card.width;
  // The board's edges get a gap of their own only where the piles can do without it.
  const gap = Math.min(spare / (spare > columns * 3 ? columns + 1 : columns - 1), card.width * 0.24);
  const across = columns * (card.width + gap) - gap;
  const top = (surround.top.width < across && surround.top.stretch?.(across, gap)) || surround.top;
  const between = spanning ? across : Math.max(across, top.width);
  const start = (width - sides - between) / 2;
  const breathing = Math.max(0, Math.min(margin * 2, start - margin));
  const x = start + spanOf(left, card);

  const contents: Contents = { places: [], labels: [] };
  const above = { ...top, x: (spanning ? width / 2 : x + between / 2) - top.width / 2, y: margin / 2 };
  const beneath = { ...bottom, x: (width - bottom.width) / 2, y: height - bottom.height - margin / 2 - 2 };
  top.put(above.x, above.y, contents);
  left.put(start - breathing, sideTop, contents);
  right.put(x + between + apartFor(card) + breathing, sideTop, contents);
  bottom.put(beneath.x, beneath.y, contents);
  const lefts = Array.from({ length: columns }, (_, index) => x + (between - across) / 2 + index * (card.width + gap));
  const neighbours = [above, beneath].map((box) => (box.width > 0 ? box : null));
  const { places, lanes } = tableauAt(variant, arrangement, lefts, height, neighbours);
  return { width, height, card, places: inOrder([...contents.places, ...places]), lanes, labels: contents.labels };
}

/** By pile number, each on whole pixels. */
export function inOrder(places: readonly Place[]): Place[] {
  return places
    .map((place) => ({ ...place, x: Math.round(place.x), y: Math.round(place.y) }))
    .sort((a, b) => a.pile - b.pile);
}

/** The usual table, with the tableau spread in columns. */
export const planColumns: Planner = (variant, window, preferences) => {
  const arrangement = arrange(variant, window, preferences);
  return (height) => layOut(variant, arrangement, height);
};
