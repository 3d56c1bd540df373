import type { Variant } from '../../core/rules/variant.ts';
import {
  curves,
  dipFor,
  marginFor,
  roomWanted,
  rowHeight,
  spanOf,
  spansSides,
  type Arrangement,
} from './arrangement.ts';
import type { Size } from './boxes.ts';
import { gapFor, groupsOf, type Group } from './groups.ts';
import { shapesFor, surroundOf, type Shape, type Surround } from './surrounds.ts';

export interface Preferences {
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
}

const COMFORTABLE = 76;
const WIDEST = 148;
/** What a crescent in one sweep is worth against two rows, once its cards are of a comfortable size. */
const ONE_SWEEP = 1.4;
/** Height that the piles at the sides leave free, since they cannot squeeze when a row opens beneath the board. */
const TRAY = 60;
const LARGER_BY = 1.3;
/** Tableau cards and tiles, as heights for a width of 1. Squat ones buy room where the window is low. */
const PROPORTIONS = [
  [1.4, 1.4],
  [1.4, 1.1],
  [1.25, 0.85],
  [1.1, 0.7],
];
const SHRINKINGS = [0.94, 0.88, 0.81, 0.74, 0.66, 0.58, 0.5, 0.4];

/** The narrowest tableau card that a player can read and hit. A single row of nine or ten has to fit a phone. */
function floorFor(variant: Variant): number {
  const piles = variant.rules.tableau.deal.length;
  return piles === 9 || piles === 10 ? 34 : 44;
}

interface Trial {
  readonly variant: Variant;
  readonly groups: readonly Group[];
  /** The board, which is wider than the screen where it scrolls. */
  readonly window: Size;
  readonly upright: boolean;
  readonly leftHanded: boolean;
  readonly shape: Shape;
  readonly rows: number;
}

interface Rated {
  readonly arrangement: Arrangement;
  readonly score: number;
}

/** What a card's width is worth to a reader. Past a comfortable size, more adds little. */
function worth({ variant, rows }: Trial, width: number): number {
  if (width < COMFORTABLE) return width;
  return COMFORTABLE * (width / COMFORTABLE) ** 0.45 * (rows === 1 && curves(variant) ? ONE_SWEEP : 1);
}

function usableWidth({ width }: Size): number {
  return width - (width < 760 ? 1 : 16);
}

function widthNeeded({ variant, rows }: Trial, { left, right }: Surround, card: Size, gap: number): number {
  const columns = Math.ceil(variant.rules.tableau.deal.length / rows);
  return spanOf(left, card) + spanOf(right, card) + columns * (card.width + gap) - gap;
}

/** The largest tiles, up to the tableau card's width, whose surround fits the window. */
function fitTiles({ groups, window, leftHanded, shape }: Trial, card: Size, tall: number): [Size, Surround] | null {
  for (let width = card.width; width >= Math.max(30, card.width * 0.55);) {
    const tile = { width, height: Math.round(width * tall) };
    const surround = surroundOf(groups, shape, tile, leftHanded);
    const { top, bottom, left, right } = surround;
    const sides =
      Math.max(left.height, right.height) +
      (spansSides(surround, card, window.width) ? top.height + marginFor(card) : 0);
    const excess = Math.max(
      Math.max(top.width, bottom.width + 24) / usableWidth(window),
      sides / (window.height - TRAY),
    );
    if (excess <= 1) return [tile, surround];
    width = Math.min(width - 1, Math.ceil(width / excess));
  }
  return null;
}

/** Wide cards count most, then unsqueezed piles, then large tiles and the proportions of real cards. */
function rate(trial: Trial, width: number, [tall, tileTall]: number[]): Rated | null {
  const { variant, window, upright, rows } = trial;
  const card = { width, height: Math.round(width * tall) };
  const fitted = fitTiles(trial, card, tileTall);
  if (!fitted) return null;
  const [tile, surround] = fitted;
  const gap = width === floorFor(variant) ? 1 : gapFor(width);
  if (widthNeeded(trial, surround, card, gap) > usableWidth(window)) return null;
  const arrangement = { ...window, card, rows, surround };
  const ease = (rowHeight(arrangement, window.height) - card.height) / roomWanted(variant, width);
  if (ease <= 0.3 || tile.height < 26) return null;
  // The bottom edge suits a thumb on a screen held upright, and is far from New; on a wide screen it wastes height.
  const handy = variant.rules.stock?.place !== 'to-hand' || surround.bottom.width > 0 === upright ? 1 : 0.8;
  const tiles = (tile.width / width) ** 0.3 * Math.min(1, tile.width / 42) * (tileTall / 1.4) ** 0.14;
  const curve = curves(variant) ? 0.86 + 0.14 * Math.min(1, dipFor(variant, arrangement) / (0.75 * width)) : 1;
  const score = worth(trial, width) * Math.min(1, ease) ** 0.55 * (tall / 1.4) ** 0.45 * tiles * handy * curve;
  return { arrangement, score };
}

/** The widest card that the window's width allows in that shape, found from how much room a sample takes. */
function widestFor(trial: Trial): number {
  const sample = { width: 100, height: 140 };
  const needed = widthNeeded(trial, surroundOf(trial.groups, trial.shape, sample, false), sample, 5);
  return Math.min(WIDEST, Math.floor((trial.window.width * 100) / needed));
}

function bestFor(
  variant: Variant,
  window: Size,
  upright: boolean,
  leftHanded: boolean,
  narrowest: number,
): Arrangement | null {
  const groups = groupsOf(variant);
  let best = null as Rated | null;
  for (const rows of variant.rules.tableau.deal.length > 10 ? [1, 2] : [1]) {
    for (const shape of shapesFor(variant, window)) {
      const trial = { variant, groups, window, upright, leftHanded, shape, rows };
      const widest = widestFor(trial);
      const widths = [widest, widest - 1, widest - 2, ...SHRINKINGS.map((share) => Math.floor(widest * share))];
      for (const width of new Set(widths.map((each) => Math.max(each, narrowest)))) {
        for (const proportions of PROPORTIONS) {
          const bar = (best?.score ?? 0) * 1.001;
          const rated = worth(trial, width) > bar ? rate(trial, width, proportions) : null;
          if (rated && rated.score > bar) best = rated;
        }
      }
    }
  }
  return best?.arrangement ?? null;
}

/** Widens the board, which then scrolls sideways, until cards of that width fit. */
function scrolling(variant: Variant, window: Size, leftHanded: boolean, narrowest: number): Arrangement | null {
  const upright = window.width < window.height * 1.05;
  for (let width = window.width; width < Math.max(window.width * 2, 1000); width = Math.ceil(width * 1.06)) {
    const arrangement = bestFor(variant, { ...window, width }, upright, leftHanded, narrowest);
    if (arrangement) return arrangement;
  }
  return null;
}

/** A window lower or narrower than this is laid out as if it were this size. */
const SMALLEST: Size = { width: 280, height: 240 };

export function arrange(variant: Variant, size: Size, { largeCards, leftHanded }: Preferences): Arrangement {
  const window = { width: Math.max(size.width, SMALLEST.width), height: Math.max(size.height, SMALLEST.height) };
  const usual = scrolling(variant, window, leftHanded, floorFor(variant));
  if (!usual) throw new Error('no arrangement holds the piles');
  if (!largeCards) return usual;
  const wanted = Math.round(usual.card.width * (usual.card.width < 100 ? LARGER_BY : 1.15));
  return scrolling(variant, window, leftHanded, wanted) ?? usual;
}
