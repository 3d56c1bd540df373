import type { Card } from '../../core/model/card.ts';
import { clamp, type Place } from './boxes.ts';
import { roomNeeded } from './fan.ts';

/** A strip of felt that one column has to itself, or that two share, one above the other. */
export interface Lane {
  readonly piles: readonly number[];
  readonly top: number;
  readonly bottom: number;
  /** The space kept between two columns. */
  readonly gap: number;
}

/**
 * The places of a lane's columns, given the room that each needs beneath its first card. A column leaves its usual
 * place only as far as it must. Where the lane is too short for both, they are squeezed alike.
 */
export function shareLane({ top, bottom, gap }: Lane, usual: readonly Place[], needs: readonly number[]): Place[] {
  const [upper, lower] = usual;
  const cardHeight = upper.card.height;
  const between = (place: Place, y: number, end: number): Place => ({ ...place, y, height: end - y });
  if (usual.length === 1) return [between(upper, clamp(top, upper.y, bottom - cardHeight - needs[0]), bottom)];
  const share = Math.min(1, (bottom - top - gap - 2 * cardHeight) / Math.max(1, needs[0] + needs[1]));
  const [above, below] = needs.map((need) => cardHeight + Math.floor(need * share));
  const divide = clamp(top + above + gap, lower.y, bottom - below);
  return [between(upper, clamp(top, upper.y, divide - gap - above), divide - gap), between(lower, divide, bottom)];
}

/** Where the piles lie with those cards in them: a long column takes up the felt that is spare in its lane. */
export function placesFor(
  places: readonly Place[],
  lanes: readonly Lane[],
  piles: readonly (readonly Card[])[],
): Place[] {
  const settled = [...places];
  for (const lane of lanes) {
    const usual = lane.piles.map((pile) => places[pile]);
    const needs = usual.map((place) => roomNeeded(place, piles[place.pile]));
    for (const place of shareLane(lane, usual, needs)) settled[place.pile] = place;
  }
  return settled;
}
