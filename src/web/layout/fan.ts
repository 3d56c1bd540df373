import { isFaceDown, type Card } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Place, Point } from './boxes.ts';

const THINNEST_BACK = 2;

/** The strip of a covered card that shows when its pile has room. */
export function fullStrip(width: number): number {
  return Math.min(Math.round(width * 0.46), 33);
}

export function backStrip(width: number): number {
  return Math.min(Math.round(width * 0.16), 13);
}

/** How much of a card shows in a waste that spreads sideways: enough for rank and suit. */
export function wasteStep(width: number): number {
  return Math.min(Math.round(width * 0.9), 66);
}

/** How many of the waste's cards are spread out. */
export function wasteSpread({ rules: { stock } }: Variant): number {
  return stock?.to === 'waste' ? stock.count : 1;
}

export interface Fan {
  /** Each card's corner, measured from its place's. */
  readonly offsets: readonly Point[];
  /** The height that shows of a covered face-up card. */
  readonly strip: number;
  /** Whether the pile is pressed hard enough to be worth showing whole elsewhere. */
  readonly squeezed: boolean;
}

function fanColumn({ card, height }: Place, cards: readonly Card[]): Fan {
  const covered = cards.slice(0, -1);
  const backs = covered.filter(isFaceDown).length;
  const faces = covered.length - backs;
  const room = height - card.height;
  const full = fullStrip(card.width);
  // Face-down cards give way first, since they have nothing to show.
  const thinnest = Math.min(THINNEST_BACK, room / cards.length);
  const back = Math.max(thinnest, Math.min(backStrip(card.width), (room - faces * full) / Math.max(backs, 1)));
  const strip = faces === 0 ? full : Math.min(full, (room - backs * back) / faces);
  let y = 0;
  const offsets = cards.map((each) => {
    const offset = { x: 0, y: Math.floor(y) };
    y += isFaceDown(each) ? back : strip;
    return offset;
  });
  return { offsets, strip: Math.floor(strip), squeezed: strip < Math.min(full * 0.85, 22) };
}

export function fan(variant: Variant, place: Place, cards: readonly Card[]): Fan {
  if (place.pile >= variant.firstTableau) return fanColumn(place, cards);
  const spread = place.pile === variant.waste ? wasteSpread(variant) : 1;
  const first = Math.max(0, cards.length - spread);
  const offsets = cards.map((_, index) => {
    const share = Math.max(0, index - first) / Math.max(1, spread - 1);
    return {
      x: Math.round((place.width - place.card.width) * share),
      y: Math.round((place.height - place.card.height) * share),
    };
  });
  return { offsets, strip: fullStrip(place.card.width), squeezed: false };
}
