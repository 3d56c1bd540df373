// The win: the cards leave the foundations, wheel once round the table and come to rest as a crescent moon.

import type { Point, Rect, Size } from '../../layout/boxes.ts';

/** Where a card's middle is, how far it is turned in degrees, and its size against the usual. */
export interface Pose extends Point {
  readonly turn: number;
  readonly scale: number;
}

/** The crescent opens to the upper right, as the site's mark does. In degrees, clockwise from the right. */
const BELLY = 140;
const SPAN = 270;
const HORN_SCALE = 0.3;
const ORBIT_STEPS = 24;
const LEAST_ROOM = 100;

/** The ring that the cards travel: as round as the board allows, with the card size that suits it. */
export interface Ring extends Point {
  readonly across: number;
  readonly down: number;
  readonly card: Size;
}

/** The ring keeps to the clearing beside the win card, unless there is none or it is too small for a crescent. */
export function ringFor(board: Size, clearing: Rect | null): Ring {
  const isApart = clearing !== null && Math.min(clearing.width, clearing.height) >= LEAST_ROOM;
  const room = isApart ? clearing : { x: 0, y: 0, width: board.width, height: board.height };
  const width = Math.round(Math.max(24, Math.min(room.width * 0.17, room.height * 0.16, 130)));
  const card = { width, height: Math.round(width * 1.4) };
  const [across, down] = [room.width, room.height].map((length) => length / 2 - card.height * 0.56);
  // A ring round the win card has to be wide enough to show at its sides.
  const widest = isApart ? down * 1.1 : Math.max(down * 1.25, 270);
  return {
    x: room.x + room.width / 2,
    y: room.y + room.height / 2,
    across: Math.min(across, widest),
    down: Math.min(down, across * (isApart ? 1.15 : 1.7)),
    card,
  };
}

/** A card stands on the ring with its head outwards, so that its index shows. The small ones keep to the outer edge. */
function poseAt(ring: Ring, angle: number, scale: number): Pose {
  const radians = (angle * Math.PI) / 180;
  const outwards = (ring.card.height * (1 - scale)) / 2;
  const x = ring.x + (ring.across + outwards) * Math.cos(radians);
  return { x, y: ring.y + (ring.down + outwards) * Math.sin(radians), turn: angle + 90, scale };
}

/** The poses of card `index` of `count`, from its foundation to its place in the crescent, which is the last. */
export function journeyOf(ring: Ring, start: Rect, index: number, count: number): Pose[] {
  // Spaced by their own size, the cards crowd towards the horns.
  const share = (1 - Math.cos((Math.PI * (index + 0.5)) / count)) / 4 + (index + 0.5) / count / 2;
  const rest = BELLY + (share - 0.5) * SPAN;
  const scale = HORN_SCALE + (1 - HORN_SCALE) * Math.sin(Math.PI * share);
  const entry = -90 - 360;
  const orbit = Array.from({ length: ORBIT_STEPS + 1 }, (_, step) => {
    const gone = step / ORBIT_STEPS;
    return poseAt(ring, entry + (rest - entry) * gone, 1 + (scale - 1) * gone ** 3);
  });
  const home = { x: start.x + start.width / 2, y: start.y + start.height / 2 };
  return [{ ...home, turn: entry + 90, scale: start.width / ring.card.width }, ...orbit];
}
