import { pilesOf, type Variant } from '../../core/variant.ts';
import { merged, pileBox, shifted, type Box, type Label, type Place, type Size } from './boxes.ts';
import { SMALLEST, marginFor, roomWanted, rowHeight, spanOf, type Arrangement } from './choose.ts';
import { fullStrip } from './fan.ts';

export interface Layout extends Size {
  /** The size of a tableau card. */
  readonly card: Size;
  /** By pile number. */
  readonly places: readonly Place[];
  readonly labels: readonly Label[];
}

/** A row this long curves into a crescent where there is height to spare. */
const ARC_FROM = 14;

function tableauOf(variant: Variant, arrangement: Arrangement, room: number, height: number): Box {
  const { card, rows } = arrangement;
  const piles = pilesOf(variant, 'tableau');
  const columns = Math.ceil(piles.length / rows);
  const gap = Math.min((room - columns * card.width) / Math.max(1, columns - 1), card.width * 0.28);
  const tall = Math.max(rowHeight(arrangement, height), card.height);
  const spare = tall - card.height - roomWanted(variant, card.width) - fullStrip(card.width);
  const dip = columns >= ARC_FROM ? Math.max(0, Math.min(spare, card.width)) : 0;
  const boxes = piles.map((pile, index) => {
    const across = index % columns;
    const sunk = dip * (1 - ((2 * across) / Math.max(1, columns - 1) - 1) ** 2);
    const y = Math.floor(index / columns) * (tall + marginFor(card)) + sunk;
    return shifted(pileBox(pile, card, { width: card.width, height: tall - sunk }), across * (card.width + gap), y);
  });
  return merged({ width: columns * (card.width + gap) - gap, height: rows * tall }, boxes);
}

/** Places every pile. The height may differ from the one arranged for: the piles then squeeze and the cards keep their size. */
export function layOut(variant: Variant, arrangement: Arrangement, boardHeight: number): Layout {
  const { width, card, surround } = arrangement;
  const { top, left, right, bottom } = surround;
  const margin = marginFor(card);
  const least = Math.max(left.height + margin, right.height + margin, SMALLEST.height - 60);
  const height = Math.max(boardHeight, least, boardHeight + card.height * 1.5 - rowHeight(arrangement, boardHeight));
  const sides = spanOf(left.width, card) + spanOf(right.width, card);
  const edge = Math.max(
    0,
    Math.min(margin, (width - sides - (variant.rules.tableau.deal.length / arrangement.rows) * card.width * 1.05) / 2),
  );
  const tableau = tableauOf(variant, arrangement, width - sides - 2 * edge, height);
  const spare = width - sides - tableau.width;
  const breathing = sides > 0 ? Math.max(0, Math.min(margin * 2, spare / 4 - margin / 2)) : 0;
  const start = spare / 2;
  const x = start + spanOf(left.width, card);
  const centred = (box: Box, y: number): Box => {
    const middle = box.width <= tableau.width ? x + tableau.width / 2 : width / 2;
    return shifted(box, middle - box.width / 2, y);
  };
  const below = margin + spanOf(top.height, card);
  const sideTop = (box: Box): number => (top.width > tableau.width ? Math.min(below, height - box.height) : margin / 2);
  const { places, labels } = merged({ width, height }, [
    centred(top, margin / 2),
    shifted(left, start - breathing, sideTop(left)),
    shifted(tableau, x, below),
    shifted(right, x + tableau.width + margin + breathing, sideTop(right)),
    centred(bottom, height - bottom.height - margin / 2),
  ]);
  const rounded = places.map((place) => ({
    ...place,
    x: Math.round(place.x),
    y: Math.round(place.y),
    width: Math.floor(place.width),
    height: Math.floor(place.height),
  }));
  return { width, height, card, places: rounded.sort((a, b) => a.pile - b.pile), labels };
}
