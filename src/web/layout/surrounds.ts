import { NO_PILE, foundationAt, pilesOf, type Variant } from '../../core/rules/variant.ts';
import { capitalised } from '../../wording/names.ts';
import { EMPTY, column, grid, labelled, row, type Box, type Size } from './boxes.ts';
import { fullStrip, wasteSpread, wasteStep } from './fan.ts';

/** Everything but the tableau, by the edge of the board that it lies along. */
export interface Surround {
  readonly top: Box;
  readonly left: Box;
  readonly right: Box;
  readonly bottom: Box;
}

/** Piles that stand together under one label. */
export interface Group {
  readonly label: string;
  readonly piles: readonly number[];
  /** How many of a pile's cards are spread out. */
  readonly spread: number;
}

export function groupsOf(variant: Variant): Group[] {
  const foundations = variant.rules.foundations.map((group) => ({
    label: capitalised(group.label),
    piles: pilesOf(variant, 'foundation').filter((pile) => foundationAt(variant, pile).group === group),
    spread: 1,
  }));
  const others = (['reserve', 'waste', 'stock'] as const)
    .filter((name) => variant[name] !== NO_PILE)
    .map((name) => ({
      label: capitalised(name),
      piles: [variant[name]],
      spread: name === 'waste' ? wasteSpread(variant) : 1,
    }));
  return [...foundations, ...others];
}

export function gapFor(width: number): number {
  return Math.max(2, Math.floor(width * (width < 90 ? 0.06 : 0.09)));
}

export function labelHeightFor(width: number): number {
  return width < 60 ? 17 : 24;
}

/** What a surround is put together from, at one size of card. */
class Parts {
  private readonly groups: readonly Group[];
  private readonly tile: Size;
  private readonly leftHanded: boolean;
  private readonly gap: number;
  private readonly labelHeight: number;

  constructor(groups: readonly Group[], tile: Size, leftHanded: boolean) {
    this.groups = groups;
    this.tile = tile;
    this.leftHanded = leftHanded;
    this.gap = gapFor(tile.width);
    this.labelHeight = labelHeightFor(tile.width);
  }

  /** A grid for each group of foundations, given how many columns a group of that size takes. */
  foundations(columns: (piles: number) => number): Box[] {
    return this.groups
      .filter(({ piles }) => piles.length > 1)
      .map(({ label, piles }) =>
        labelled(label, this.labelHeight, grid(piles, columns(piles.length), this.gap, this.tile)),
      );
  }

  /** The stock, the waste, the reserve and any lone foundation, with the waste spread one way or the other. */
  singles(spreading: 'across' | 'down'): Box[] {
    // These are tapped most of all, so they never get as squat as a foundation may.
    const { width } = this.tile;
    const height = Math.max(this.tile.height, Math.round(width * 1.1));
    return this.groups
      .filter(({ piles }) => piles.length === 1)
      .map(({ label, piles, spread }) => {
        const room =
          spreading === 'down'
            ? { width, height: height + (spread - 1) * fullStrip(width) }
            : { width: width + (spread - 1) * wasteStep(width), height };
        return labelled(label, this.labelHeight, grid(piles, 1, 0, { width, height }, room), width);
      });
  }

  beside(boxes: readonly Box[]): Box {
    return row(boxes, Math.max(8, Math.round(this.tile.width * 0.36)));
  }

  /** Side by side, in the order that suits the player's hand. */
  handed(boxes: readonly Box[]): Box {
    return this.beside(this.leftHanded ? boxes.toReversed() : boxes);
  }

  stacked(boxes: readonly Box[]): Box {
    return column(boxes, this.gap);
  }

  /** The singles in two rows, stock and waste in the lower, nearer the tableau. */
  singlesBlock(): Box {
    const singles = this.singles('across');
    return this.stacked([this.handed(singles.slice(0, -2)), this.handed(singles.slice(-2))]);
  }
}

export type Shape = (parts: Parts) => Partial<Surround>;

const whole = (piles: number): number => piles;
const atMostEight = (piles: number): number => Math.min(piles, 8);
const fourHigh = (piles: number): number => Math.ceil(piles / 4);

/** The ways of arranging a table. Of two that suit a window equally, the earlier is taken. */
export const SHAPES: readonly Shape[] = [
  (parts) => ({ top: parts.handed([parts.beside(parts.foundations(whole)), ...parts.singles('across')]) }),
  (parts) => ({ top: parts.handed([parts.stacked(parts.foundations(whole)), parts.singlesBlock()]) }),
  (parts) => ({ top: parts.stacked(parts.foundations(atMostEight)), bottom: parts.handed(parts.singles('across')) }),
  (parts) => ({ top: parts.beside(parts.foundations(whole)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ top: parts.stacked(parts.foundations(whole)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ left: parts.stacked(parts.foundations(() => 2)), right: parts.stacked(parts.singles('down')) }),
  (parts) => ({ left: parts.beside(parts.foundations(fourHigh)), right: parts.stacked(parts.singles('down')) }),
];

export function surroundOf(groups: readonly Group[], shape: Shape, tile: Size, leftHanded: boolean): Surround {
  const { top = EMPTY, left = EMPTY, right = EMPTY, bottom = EMPTY } = shape(new Parts(groups, tile, leftHanded));
  return leftHanded ? { top, left: right, right: left, bottom } : { top, left, right, bottom };
}
