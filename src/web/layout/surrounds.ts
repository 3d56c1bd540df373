import type { Variant } from '../../core/rules/variant.ts';
import type { PileKind } from '../../core/rules/vocabulary.ts';
import { EMPTY, column, grid, labelled, row, type Box, type Size } from './boxes.ts';
import { fullStrip, wasteStep } from './fan.ts';
import { gapFor, labelHeightFor, type Group } from './groups.ts';

/** Everything but the tableau, by the edge of the board that it lies along. */
export interface Surround {
  readonly top: Box;
  readonly left: Box;
  readonly right: Box;
  readonly bottom: Box;
}

type Spreading = 'across' | 'down';

const SMALLEST_TILE = 26;
/** The room that a label takes for each of its letters. */
const LETTER = 8;
/** Felt left between the stock and the rail at the side of a low window, where New is. */
const CLEAR_OF_RAIL = 40;

const felt = (width: number): Box => ({ ...EMPTY, width });

/** What a surround is put together from, at one size of card. */
export class Parts {
  private readonly groups: readonly Group[];
  private readonly tile: Size;
  private readonly leftHanded: boolean;
  private readonly gap: number;
  private readonly labelHeight: number;

  constructor(groups: readonly Group[], tile: Size, leftHanded: boolean, gap = gapFor(tile.width)) {
    this.groups = groups;
    this.tile = tile;
    this.leftHanded = leftHanded;
    this.gap = gap;
    this.labelHeight = labelHeightFor(tile.width);
  }

  /** A grid for each group of several piles, given how many columns a group of that size takes. */
  grids(columns: (piles: number) => number, kind: PileKind = 'foundation'): Box[] {
    return this.groups
      .filter((group) => group.kind === kind && group.piles.length > 1 && !group.small)
      .map(({ label, piles }) =>
        column(
          [
            felt(label.length * LETTER),
            labelled(label, this.labelHeight, grid(piles, columns(piles.length), this.gap, this.tile)),
          ],
          0,
        ),
      );
  }

  /** What takes about the room of one pile: the stock, the waste, the reserve, a lone foundation or small ones. */
  singles(spreading: Spreading): Box[] {
    return this.groups
      .filter(({ piles, small }) => piles.length === 1 || small)
      .map((group) => (group.small ? this.tally(group, spreading) : this.single(group, spreading)));
  }

  beside(boxes: readonly Box[]): Box {
    return row(boxes, Math.max(8, Math.round(this.tile.width * 0.36)));
  }

  /** Side by side, in the order that suits the player's hand. */
  handed(boxes: Box[]): Box {
    return this.beside(this.leftHanded ? boxes.reverse() : boxes);
  }

  stacked(boxes: readonly Box[]): Box {
    return column(boxes, this.gap);
  }

  /** The singles in two rows, stock and waste in the lower, nearer the tableau. */
  singlesBlock(): Box {
    const singles = this.singles('across');
    return this.stacked([this.handed(singles.slice(0, -2)), this.handed(singles.slice(-2))]);
  }

  /** The stock, the waste and the cells at the left end, and the foundations at the right. */
  twoEnds(): Box {
    const tight = this.beside(this.ends());
    const stretch = (width: number, gap: number): Box => {
      const overColumns = new Parts(this.groups, this.tile, false, gap);
      const fits = overColumns.beside(overColumns.ends()).width <= width;
      const [start, end] = (fits ? overColumns : this).ends();
      return row([start, end], width - start.width - end.width);
    };
    return { ...tight, stretch };
  }

  private ends(): Box[] {
    const start = [...this.singles('across').reverse(), ...this.grids(whole, 'cell')];
    return [row(start, this.gap), this.beside(this.grids(whole))];
  }

  private single({ label, piles, spread }: Group, spreading: Spreading): Box {
    // These are tapped most of all, so they never get as squat as a foundation may.
    const { width } = this.tile;
    const height = Math.max(this.tile.height, Math.round(width * 1.1));
    const room =
      spreading === 'down'
        ? { width, height: height + (spread - 1) * fullStrip(width) }
        : { width: width + (spread - 1) * wasteStep(width), height };
    return labelled(label, this.labelHeight, grid(piles, 1, 0, { width, height }, room), width);
  }

  private tally({ label, piles }: Group, spreading: Spreading): Box {
    const width = Math.max(SMALLEST_TILE, Math.floor((this.tile.width - this.gap) / 2));
    const tile = { width, height: Math.round((width * this.tile.height) / this.tile.width) + 4 };
    return labelled(label, this.labelHeight, grid(piles, spreading === 'down' ? 2 : piles.length, this.gap, tile));
  }
}

export type Shape = (parts: Parts) => Partial<Surround>;

export const whole = (piles: number): number => piles;
const atMostEight = (piles: number): number => Math.min(piles, 8);
const two = (): number => 2;
const fourHigh = (piles: number): number => Math.ceil(piles / 4);

/** Of two shapes that suit a window equally, the earlier is taken. */
const FREE: readonly Shape[] = [
  (parts) => ({ top: parts.handed([parts.beside(parts.grids(whole)), ...parts.singles('across')]) }),
  (parts) => ({ top: parts.handed([parts.stacked(parts.grids(whole)), parts.singlesBlock()]) }),
  (parts) => ({ top: parts.stacked(parts.grids(atMostEight)), bottom: parts.handed(parts.singles('across')) }),
  (parts) => ({ top: parts.beside(parts.grids(whole)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ top: parts.stacked(parts.grids(whole)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ top: parts.stacked(parts.grids(atMostEight)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ left: parts.stacked(parts.grids(two)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ left: parts.beside(parts.grids(fourHigh)), right: parts.stacked(parts.singles('down')) }),
];

const CUSTOMARY: Shape = (parts) => ({ top: parts.twoEnds() });

const CUSTOMARY_AT_THE_SIDES: readonly Shape[] = [two, fourHigh].map((columns) => (parts) => {
  const singles = parts.singles('down').reverse();
  const start = parts.stacked([...singles, ...parts.grids(columns, 'cell')]);
  return {
    left: singles.length > 0 ? row([felt(CLEAR_OF_RAIL), start], 0) : start,
    right: parts.stacked(parts.grids(columns)),
  };
});

/** In a window lower than this, a top row may cost the piles too much. */
const LOW = 430;

/** Whether players expect one top row, with the stock or the cells at its left and the foundations at its right. */
export function hasCustomaryTop({ rules }: Variant): boolean {
  return rules.stock?.place === 'top-left' || rules.cells > 0;
}

/** The ways of arranging a game's table. Where its players expect a certain one, it is kept to if the window allows. */
export function shapesFor(variant: Variant, { height }: Size): readonly Shape[] {
  if (!hasCustomaryTop(variant)) return FREE;
  return height < LOW ? [CUSTOMARY, ...CUSTOMARY_AT_THE_SIDES] : [CUSTOMARY];
}

export function surroundOf(groups: readonly Group[], shape: Shape, tile: Size, leftHanded: boolean): Surround {
  const { top = EMPTY, left = EMPTY, right = EMPTY, bottom = EMPTY } = shape(new Parts(groups, tile, leftHanded));
  const mirrored = leftHanded && FREE.includes(shape);
  return mirrored ? { top, left: right, right: left, bottom } : { top, left, right, bottom };
}
