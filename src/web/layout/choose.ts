import type { Variant } from '../../core/variant.ts';
import type { Size } from './boxes.ts';
import { backStrip, fullStrip } from './fan.ts';
import { SHAPES, gapFor, surroundOf, type Shape, type Surround } from './surrounds.ts';

export interface Preferences {
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
}

/** The card sizes and the arrangement for one window. They never depend on the position. */
export interface Arrangement {
  /** The board's width: more than the window's where it has to scroll. */
  readonly width: number;
  readonly card: Size;
  readonly rows: number;
  readonly surround: Surround;
}

const WIDEST = 150;
const LARGER_BY = 1.3;
/** Tableau cards and tiles, as heights for a width of 1. Squat ones buy room where the window is low. */
const PROPORTIONS = [
  [1.4, 1.4],
  [1.4, 1.1],
  [1.25, 0.85],
  [1.1, 0.7],
];
const SHRINKINGS = [1, 0.94, 0.88, 0.81, 0.74, 0.66, 0.58, 0.5, 0.4];

/** The narrowest tableau card that a player can read and hit. A single row of nine or ten has to fit a phone. */
function floorFor(variant: Variant): number {
  const piles = variant.rules.tableau.deal.length;
  return piles === 9 || piles === 10 ? 34 : 44;
}

/** The space between the tableau and what lies around it, and at the board's edge. */
export function marginFor(card: Size): number {
  return Math.round(card.width * (card.width < 64 ? 0.1 : 0.15));
}

export function spanOf(length: number, card: Size): number {
  return length > 0 ? length + marginFor(card) : 0;
}

/** The height of a row of the tableau. */
export function rowHeight({ card, rows, surround }: Arrangement, height: number): number {
  const around = spanOf(surround.top.height, card) + spanOf(surround.bottom.height, card);
  return (height - around - marginFor(card) * (rows + 0.5)) / rows;
}

/** The room beneath a pile's first card that keeps the piles of an ordinary game unsqueezed. */
export function roomWanted({ rules: { tableau } }: Variant, width: number): number {
  const dealt = Math.max(...tableau.deal);
  const backs = tableau.faceUp === 'exposed' ? dealt - 1 : 0;
  const faces = tableau.run ? 11 : dealt + (tableau.gap === 'nothing' ? 1 : 3);
  return backs * backStrip(width) + faces * fullStrip(width);
}

interface Trial {
  readonly variant: Variant;
  readonly window: Size;
  readonly leftHanded: boolean;
  readonly shape: Shape;
  readonly rows: number;
}

function widthNeeded({ left, right }: Surround, card: Size, columns: number, gap: number): number {
  return spanOf(left.width, card) + spanOf(right.width, card) + columns * (card.width + gap) - gap;
}

/** Fits the tiles to a card width, and rates the result: wide cards count most, then unsqueezed piles, then tiles. */
function rate(
  trial: Trial,
  width: number,
  [tall, tileTall]: number[],
): { arrangement: Arrangement; score: number } | null {
  const { variant, window, leftHanded, shape, rows } = trial;
  const card = { width, height: Math.round(width * tall) };
  const columns = Math.ceil(variant.rules.tableau.deal.length / rows);
  const usable = { width: window.width - (width < 64 ? 1 : 12), height: window.height - marginFor(card) * 1.5 };
  for (let tileWidth = width; tileWidth >= Math.max(30, width * 0.55);) {
    const tile = { width: tileWidth, height: Math.round(tileWidth * tileTall) };
    const surround = surroundOf(variant, shape, { card, tile, leftHanded });
    const { top, bottom, left, right } = surround;
    const excess = Math.max(top.width / usable.width, Math.max(left.height, right.height) / usable.height);
    if (excess > 1) {
      tileWidth = Math.min(tileWidth - 1, Math.floor(tileWidth / excess));
      continue;
    }
    const gap = width === floorFor(variant) ? 1 : gapFor(width);
    if (Math.max(bottom.width, widthNeeded(surround, card, columns, gap)) > usable.width) return null;
    const arrangement = { width: window.width, card, rows, surround };
    const ease = (rowHeight(arrangement, window.height) - card.height) / roomWanted(variant, width);
    if (ease <= 0.1 || tile.height < 26) return null;
    // The bottom edge suits a thumb only on a screen held upright.
    const awkward = bottom.width > 0 && window.width > window.height ? 0.7 : 1;
    const tiles = (tileWidth / width) ** 0.3 * Math.min(1, tileWidth / 42) * tileTall ** 0.1;
    return { arrangement, score: width * Math.min(1, ease) ** 0.55 * tall ** 0.25 * tiles * awkward };
  }
  return null;
}

/** The widest card that the window's width allows in that shape, found from how much room a sample takes. */
function widestFor({ variant, window, leftHanded, shape, rows }: Trial): number {
  const sample = { width: 100, height: 140 };
  const surround = surroundOf(variant, shape, { card: sample, tile: sample, leftHanded });
  const needed = widthNeeded(surround, sample, Math.ceil(variant.rules.tableau.deal.length / rows), 5);
  return Math.min(WIDEST, Math.floor((window.width * 100) / needed));
}

function bestFor(variant: Variant, window: Size, leftHanded: boolean, narrowest: number): Arrangement | null {
  let best: ReturnType<typeof rate> = null;
  for (const rows of variant.rules.tableau.deal.length > 10 ? [1, 2] : [1]) {
    for (const shape of SHAPES) {
      const trial = { variant, window, leftHanded, shape, rows };
      const widest = widestFor(trial);
      const widths = [
        widest,
        widest - 1,
        widest - 2,
        ...SHRINKINGS.slice(1).map((share) => Math.floor(widest * share)),
      ];
      for (const width of new Set(widths.map((each) => Math.max(each, narrowest)))) {
        // No proportions lift a score by more than this.
        if (best && width * 1.13 <= best.score) break;
        for (const proportions of PROPORTIONS) {
          const rated = rate(trial, width, proportions);
          if (rated && rated.score > (best?.score ?? 0) * 1.001) best = rated;
        }
      }
    }
  }
  return best?.arrangement ?? null;
}

/** Widens the board, which then scrolls sideways, until cards of that width fit. */
function scrolling(variant: Variant, window: Size, leftHanded: boolean, narrowest: number): Arrangement | null {
  for (let width = window.width; width < Math.max(window.width * 2, 1000); width = Math.ceil(width * 1.06)) {
    const arrangement = bestFor(variant, { ...window, width }, leftHanded, narrowest);
    if (arrangement) return arrangement;
  }
  return null;
}

/** A window lower or narrower than this is laid out as if it were this size. */
export const SMALLEST: Size = { width: 280, height: 240 };

export function arrange(variant: Variant, size: Size, { largeCards, leftHanded }: Preferences): Arrangement {
  const window = { width: Math.max(size.width, SMALLEST.width), height: Math.max(size.height, SMALLEST.height) };
  const usual = scrolling(variant, window, leftHanded, floorFor(variant));
  if (!usual) throw new Error(`no arrangement holds the piles of ${variant.game.title}`);
  if (!largeCards) return usual;
  const wanted = Math.max(usual.card.width, Math.min(WIDEST, Math.round(usual.card.width * LARGER_BY)));
  return scrolling(variant, window, leftHanded, wanted) ?? usual;
}
