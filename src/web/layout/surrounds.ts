import { NO_PILE, foundationAt, pilesOf, type Variant } from '../../core/variant.ts';
import { capitalised } from '../../core/words.ts';
import { EMPTY, column, grid, labelled, pileBox, row, type Box, type Size } from './boxes.ts';
import { WASTE_STEP, fullStrip, wasteSpread } from './fan.ts';

/** Everything but the tableau, by the edge of the board that it lies along. */
export interface Surround {
  readonly top: Box;
  readonly left: Box;
  readonly right: Box;
  readonly bottom: Box;
}

export interface Scale {
  /** The size of a foundation's card, and of any pile that shares its rows. */
  readonly tile: Size;
  /** The size of a tableau card, and of the stock and its neighbours where they stand apart. */
  readonly card: Size;
  readonly leftHanded: boolean;
}

export function gapFor(width: number): number {
  return Math.max(2, Math.floor(width * 0.06));
}

/** The parts that a surround is put together from, at one scale. */
function partsOf(variant: Variant, { tile, card, leftHanded }: Scale): Parts {
  const gap = gapFor(tile.width);
  const apart = Math.max(8, Math.round(tile.width * 0.25));
  const label = (text: string, box: Box): Box => labelled(capitalised(text), card.width < 64 ? 16 : 22, box);
  const handed = (boxes: readonly Box[]): readonly Box[] => (leftHanded ? boxes.toReversed() : boxes);
  const groups = variant.rules.foundations.map((group) => ({
    name: group.label,
    piles: pilesOf(variant, 'foundation').filter((pile) => foundationAt(variant, pile).group === group),
  }));
  const singles = [
    ...groups.filter(({ piles }) => piles.length === 1).map(({ name, piles }) => ({ name, pile: piles[0] })),
    ...(['reserve', 'waste', 'stock'] as const).map((name) => ({ name, pile: variant[name] })),
  ].filter(({ pile }) => pile !== NO_PILE);
  const room = (pile: number, size: Size, downwards: boolean): Size => {
    const covered = pile === variant.waste ? wasteSpread(variant) - 1 : 0;
    return downwards
      ? { ...size, height: size.height + covered * fullStrip(size.width) }
      : { ...size, width: size.width + covered * Math.min(size.width * WASTE_STEP + 6, 68, size.width * 0.9) };
  };
  const lone = (size: Size, downwards: boolean): Box[] =>
    singles.map(({ name, pile }) => label(name, pileBox(pile, size, room(pile, size, downwards))));
  return {
    across: (boxes) => row(handed(boxes), apart),
    beside: (boxes) => row(boxes, apart),
    stacked: (boxes) => column(boxes, gap),
    foundations: (columns) =>
      groups
        .filter(({ piles }) => piles.length > 1)
        .map(({ name, piles }) =>
          label(
            name,
            grid(
              piles.map((pile) => pileBox(pile, tile)),
              columns(piles.length),
              gap,
            ),
          ),
        ),
    tileRow: () => row(handed(lone(tile, false)), gap * 2),
    tileBlock: () => {
      const boxes = lone(tile, false);
      return column([row(handed(boxes.slice(-2)), gap * 2), row(handed(boxes.slice(0, -2)), gap * 2)], gap);
    },
    cardRow: () => row(handed(lone(card, false)), apart * 2),
    tileColumn: () => column(lone(tile, true), gap),
  };
}

interface Parts {
  /** Side by side, in the order that suits the player's hand. */
  across(boxes: readonly Box[]): Box;
  beside(boxes: readonly Box[]): Box;
  stacked(boxes: readonly Box[]): Box;
  /** A grid for each group of foundations, given how many columns a group of that size takes. */
  foundations(columns: (piles: number) => number): Box[];
  // The stock, the waste, the reserve and any lone foundation, in four forms.
  tileRow(): Box;
  tileBlock(): Box;
  cardRow(): Box;
  tileColumn(): Box;
}

export type Shape = (parts: Parts) => Partial<Surround>;

const whole = (piles: number): number => piles;
const halved = (piles: number): number => Math.ceil(piles / 2);
const fourHigh = (piles: number): number => Math.ceil(piles / 4);

/** The ways of arranging a table. Of two that suit a window equally, the earlier is taken. */
export const SHAPES: readonly Shape[] = [
  (parts) => ({ top: parts.across([parts.beside(parts.foundations(whole)), parts.tileRow()]) }),
  (parts) => ({ top: parts.across([parts.stacked(parts.foundations(whole)), parts.tileBlock()]) }),
  (parts) => ({ top: parts.across([parts.stacked(parts.foundations(halved)), parts.tileBlock()]) }),
  (parts) => ({ top: parts.stacked(parts.foundations(whole)), bottom: parts.cardRow() }),
  (parts) => ({ top: parts.stacked(parts.foundations(halved)), bottom: parts.cardRow() }),
  (parts) => ({ top: parts.beside(parts.foundations(whole)), right: parts.tileColumn() }),
  (parts) => ({ top: parts.stacked(parts.foundations(whole)), right: parts.tileColumn() }),
  (parts) => ({ left: parts.stacked(parts.foundations(() => 2)), right: parts.tileColumn() }),
  (parts) => ({ left: parts.beside(parts.foundations(fourHigh)), right: parts.tileColumn() }),
];

export function surroundOf(variant: Variant, shape: Shape, scale: Scale): Surround {
  const { top = EMPTY, left = EMPTY, right = EMPTY, bottom = EMPTY } = shape(partsOf(variant, scale));
  return scale.leftHanded ? { top, left: right, right: left, bottom } : { top, left, right, bottom };
}
