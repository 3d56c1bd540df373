import { identityOf, isFaceDown } from '../../core/model/card.ts';
import type { Change } from '../../core/model/journal.ts';
import type { Position } from '../../core/model/position.ts';
import type { Point } from '../layout/boxes.ts';
import { cardRect, type Geometry } from './geometry.ts';

/** One card's journey to where it now lies. */
export interface Flight {
  readonly pile: number;
  readonly index: number;
  /** Where it sets off, measured from where it lands. */
  readonly offset: Point;
  /** Its turn among the changes of the step, from 0. */
  readonly beat: number;
  /** How high it flies over other cards; 0 for a card that only shifts within its pile. */
  readonly altitude: number;
  readonly turnsUp: boolean;
}

/** For each card that the changes move, the first of them to do so. */
function beatsOf(before: Position, changes: readonly Change[]): Map<number, number> {
  const piles = before.piles.map((cards) => cards.map(identityOf));
  const beats = new Map<number, number>();
  let beat = 0;
  for (const { kind, from, to, count } of changes) {
    if (from === to) continue;
    const moved = piles[from].splice(-count);
    const asUnit = kind === 'moved' || kind === 'collected';
    piles[to].push(...(asUnit ? moved : moved.reverse()));
    // A finished run waits for the card that finished it, then peels off from its exposed end.
    if (kind === 'collected') moved.toReversed().forEach((card, turn) => beats.set(card, beat + 1 + turn / 2));
    else for (const card of moved) if (!beats.has(card)) beats.set(card, beat);
    beat += kind === 'moved' && changes.length < 12 ? 2 : 1;
  }
  return beats;
}

/** What has to fly for the board to go from one look to the next. */
export function flightsBetween(before: Geometry, after: Geometry, changes: readonly Change[]): Flight[] {
  const { piles } = before.position;
  const beats = beatsOf(before.position, changes);
  const changed = piles.flatMap((cards, pile) => (cards.join() === after.position.piles[pile].join() ? [] : [pile]));
  const origins = new Map(
    changed.flatMap((pile) => piles[pile].map((card, index) => [identityOf(card), { pile, index, card }] as const)),
  );
  return changed.flatMap((pile) =>
    after.position.piles[pile].flatMap((card, index): Flight[] => {
      const origin = origins.get(identityOf(card));
      if (!origin) return [];
      const [start, end] = [cardRect(before, origin.pile, origin.index), cardRect(after, pile, index)];
      const offset = { x: start.x - end.x, y: start.y - end.y };
      const turnsUp = isFaceDown(origin.card) && !isFaceDown(card);
      if (offset.x === 0 && offset.y === 0 && !turnsUp) return [];
      const travels = origin.pile !== pile || index > origin.index;
      const altitude = travels ? 1 + (origin.pile === after.position.variant.stock ? index : origin.index) : 0;
      return [{ pile, index, offset, beat: beats.get(identityOf(card)) ?? 0, altitude, turnsUp }];
    }),
  );
}

/** A new deal's cards come from the top of the board, so that none gives away where it lay before. */
export function dealingFlights(geometry: Geometry): Flight[] {
  const { position, layout } = geometry;
  return position.piles.flatMap((cards, pile) =>
    (pile < position.variant.firstTableau ? [] : cards).map((_, index) => {
      const { x, y } = cardRect(geometry, pile, index);
      const offset = { x: (layout.width - layout.card.width) / 2 - x, y: -y };
      return { pile, index, offset, beat: index / 3, altitude: 0, turnsUp: false };
    }),
  );
}
