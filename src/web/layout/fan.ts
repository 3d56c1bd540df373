import { isFaceDown, type Card } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Place, Point } from './boxes.ts';

const THINNEST_BACK = 2;
/** A strip this high holds a rank 13 px high. */
const LEGIBLE = 18;
/** A pile whose strips keep this share of their full height still looks unsqueezed. */
export const EASY = 0.86;
/** How far the cards of a stacked pile peep out beneath its exposed one, all together. */
export const STACK_DEPTH = 8;

/** The strip of a covered card that shows when its pile has room. */
export function fullStrip(width: number): number {
  const least = Math.min(LEGIBLE, Math.floor(width * 0.53));
  return Math.round(Math.max(least, Math.min(width * 0.46, Math.max(33, width * 0.35))));
}

export function backStrip(width: number): number {
  return Math.min(Math.round(width * 0.16), 13);
}

/** How much of a card shows in a waste that spreads sideways: enough for rank and suit. */
export function wasteStep(width: number): number {
  return Math.round(fullStrip(width) * 1.9);
}

/** How many of a pile's cards are on show. */
export function shownCount({ piles, rules: { stock } }: Variant, pile: number): number {
  return { column: Infinity, squared: 1, 'last-draw': stock?.to === 'waste' ? stock.count : 1 }[piles[pile].fan];
}

/** Whether the player may look through a pile that is not spread out: a waste from which piles are refilled. */
export function isBrowsable(variant: Variant, pile: number): boolean {
  return pile === variant.waste && variant.refillFrom.includes(pile);
}

export interface Fan {
  /** Each card's corner, measured from its place's. */
  readonly offsets: readonly Point[];
  /** The height that shows of a covered face-up card. */
  readonly strip: number;
  /** Whether the cards lie too close for the player to aim at one. */
  readonly squeezed: boolean;
  /** Whether the pile is worth showing whole elsewhere. */
  readonly magnifies: boolean;
}

function coveredIn(cards: readonly Card[]): { backs: number; faces: number } {
  const covered = cards.slice(0, -1);
  const backs = covered.filter(isFaceDown).length;
  return { backs, faces: covered.length - backs };
}

/** The room beneath a column's first card that keeps it easy to read. */
export function roomNeeded({ card }: Place, cards: readonly Card[]): number {
  const { backs, faces } = coveredIn(cards);
  const strip = Math.max(Math.min(LEGIBLE, fullStrip(card.width)), fullStrip(card.width) * EASY);
  return Math.ceil(backs * THINNEST_BACK + faces * strip);
}

function column({ card, height }: Place, cards: readonly Card[]): Fan {
  const { backs, faces } = coveredIn(cards);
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
  const squeezed = strip < Math.min(full * 0.85, 22);
  return { offsets, strip: Math.floor(strip), squeezed, magnifies: squeezed };
}

function stack({ card }: Place, cards: readonly Card[]): Fan {
  const offsets = cards.map((_, index) => ({ x: 0, y: Math.min(STACK_DEPTH, 2 * (cards.length - 1 - index)) }));
  return { offsets, strip: fullStrip(card.width), squeezed: false, magnifies: cards.length > 1 };
}

function squared(variant: Variant, place: Place, cards: readonly Card[]): Fan {
  const spread = shownCount(variant, place.pile);
  const first = Math.max(0, cards.length - spread);
  const offsets = cards.map((_, index) => {
    const share = Math.max(0, index - first) / Math.max(1, spread - 1);
    return {
      x: Math.round((place.width - place.card.width) * share),
      y: Math.round((place.height - place.card.height) * share),
    };
  });
  const magnifies = cards.length > 1 && isBrowsable(variant, place.pile);
  return { offsets, strip: fullStrip(place.card.width), squeezed: false, magnifies };
}

export function fan(variant: Variant, place: Place, cards: readonly Card[]): Fan {
  switch (variant.piles[place.pile].fan) {
    case 'column':
      return place.stacked ? stack(place, cards) : column(place, cards);
    case 'squared':
    case 'last-draw':
      return squared(variant, place, cards);
  }
}
