import { pilesOf, type Variant } from '../../core/rules/variant.ts';
import type { Box, Contents, Label, Place, Size } from './boxes.ts';
import {
  apartFor,
  marginFor,
  roomWanted,
  rowHeight,
  spanOf,
  spansSides,
  tableauTop,
  type Arrangement,
} from './arrangement.ts';

export interface Layout extends Size {
  /** The size of a tableau card. */
  readonly card: Size;
  /** By pile number. */
  readonly places: readonly Place[];
  readonly labels: readonly Label[];
}

/** A row this long curves into a crescent where there is height to spare. */
const ARC_FROM = 14;

function tableauOf(variant: Variant, arrangement: Arrangement, room: number, boardHeight: number): Box {
  const { card, rows } = arrangement;
  const piles = pilesOf(variant, 'tableau');
  const columns = Math.ceil(piles.length / rows);
  const spare = room - columns * card.width;
  // The board's edges get a gap of their own only where the piles can do without it.
  const gap = Math.min(spare / (spare > columns * 3 ? columns + 1 : columns - 1), card.width * 0.24);
  const height = rowHeight(arrangement, boardHeight);
  const dip =
    columns >= ARC_FROM
      ? Math.max(0, Math.min(height - card.height - roomWanted(variant, card.width), card.width * 1.3))
      : 0;
  return {
    width: columns * (card.width + gap) - gap,
    height: rows * height,
    put(x, y, { places }) {
      piles.forEach((pile, index) => {
        const across = index % columns;
        const sunk = dip * (1 - ((2 * across) / Math.max(1, columns - 1) - 1) ** 2);
        const top = y + Math.floor(index / columns) * (height + marginFor(card)) + sunk;
        places.push({
          pile,
          card,
          x: x + across * (card.width + gap),
          y: top,
          width: card.width,
          height: height - sunk,
        });
      });
    },
  };
}

function rounded(place: Place): Place {
  return { ...place, x: Math.round(place.x), y: Math.round(place.y), height: Math.floor(place.height) };
}

/**
 * Places every pile. The height may be less than the one arranged for: the piles then squeeze and the cards keep
 * their size. Where even that will not do, the layout is taller than asked and the board scrolls.
 */
export function layOut(variant: Variant, arrangement: Arrangement, boardHeight: number): Layout {
  const { width, card, rows, surround } = arrangement;
  const { top, left, right, bottom } = surround;
  const margin = marginFor(card);
  const shortfall = Math.max(0, card.height * 1.4 - rowHeight(arrangement, boardHeight)) * rows;
  const sides = spanOf(left, card) + spanOf(right, card);
  const below = tableauTop(arrangement);
  const spanning = spansSides(surround, card, width);
  const sideTop = spanning ? below - margin : margin / 2;
  const height = Math.ceil(Math.max(boardHeight + shortfall, sideTop + Math.max(left.height, right.height)));
  const tableau = tableauOf(variant, arrangement, width - sides, height);
  const between = spanning ? tableau.width : Math.max(tableau.width, top.width);
  const start = (width - sides - between) / 2;
  const breathing = Math.max(0, Math.min(margin * 2, start - margin));
  const x = start + spanOf(left, card);
  const middle = spanning ? width / 2 : x + between / 2;
  const contents: Contents = { places: [], labels: [] };
  top.put(middle - top.width / 2, margin / 2, contents);
  left.put(start - breathing, sideTop, contents);
  tableau.put(x + (between - tableau.width) / 2, below, contents);
  right.put(x + between + apartFor(card) + breathing, sideTop, contents);
  bottom.put((width - bottom.width) / 2, height - bottom.height - margin / 2 - 2, contents);
  const places = contents.places.map(rounded).sort((a, b) => a.pile - b.pile);
  return { width, height, card, places, labels: contents.labels };
}
