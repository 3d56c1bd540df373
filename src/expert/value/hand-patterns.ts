import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { faceOf, isFaceDown, rankOf } from '../../core/model/card.ts';
import { cardsADraw } from '../../core/rules/facts.ts';
import { IN_HAND, NEXT, REACHES, UNSEEN } from './census.ts';
import { DRAWN, HIDDEN, PARKED, TALON, TALON_SIZE, UNSEEN_KIN } from './patterns.ts';
import { NOBODY } from './relations.ts';
import type { Listing } from './listing.ts';

const { min } = Math;

/** Returns how many cards are unseen. */
export function addUnseen(listing: Listing, unseen: Uint8Array): number {
  const { faces, kinOf, kins } = listing.relations;
  const counts = listing.byKin;
  let total = 0;
  for (let kin = 1; kin < kins.length; kin++) counts[kin] = 0;
  for (let index = 0; index < faces.length; index++) {
    const face = faces[index];
    if (unseen[face] === 0) continue;
    total += unseen[face];
    counts[kinOf[face]] += unseen[face];
    if (!listing.collects && !listing.matches) listing.addWayHome(face, HIDDEN + Number(unseen[face] > 1), UNSEEN);
  }
  for (let kin = 1; kin < kins.length; kin++) {
    if (counts[kin] === 0) continue;
    const many = counts[kin] > 5 ? 3 : counts[kin] > 2 ? 2 : counts[kin] - 1;
    listing.add(UNSEEN_KIN + (rankOf(kins[kin]) * REACHES + listing.census.base[kin]) * 4 + many);
  }
  return total;
}

/** A pile that is not built on. */
export function addLoose(listing: Listing, { variant, cards, sizes }: Board, pile: number): void {
  const { reach, cover } = listing.census;
  const isDrawn = pile === variant.stock || pile === variant.waste;
  for (let at = pile << PILE_BITS, end = at + sizes[pile]; at < end; at++) {
    const face = faceOf(cards[at]);
    if (face === NOBODY) {
      if (!isFaceDown(cards[at])) listing.turned++;
      continue;
    }
    // A card of the stock takes the role after that of a card as deep in the waste.
    const role = isDrawn ? DRAWN + min(reach[at] - IN_HAND, NEXT) + Number(pile === variant.stock) : PARKED;
    const wait = listing.addWayHome(face, role, reach[at]);
    if (cover[at] <= 2 || listing.flowing.length === 0) listing.addBases(face, role);
    if (pile === variant.waste)
      listing.addBurial(face, at, cover[at] < 3 ? cover[at] : (2 + (cover[at] + 2) / 5) | 0, wait, 1);
  }
}

export function addTalon(listing: Listing, { variant, cards }: Board): void {
  const { census } = listing;
  const { talon, offered, talonSize, reach } = census;
  const count = cardsADraw(variant);
  let shifts = 0;
  for (let index = 0; index < talonSize; index++) {
    const face = faceOf(cards[talon[index]]);
    if (face === NOBODY) {
      if (!isFaceDown(cards[talon[index]])) listing.turned++;
      continue;
    }
    const role = DRAWN + reach[talon[index]] - IN_HAND;
    const wait = listing.addWayHome(face, role, reach[talon[index]]);
    listing.addBases(face, role);
    if (count === 1) continue;
    const use = wait === 0 ? 2 : Number(census.plays(face));
    const nextPlays = Number(index + 1 < talonSize && census.plays(faceOf(cards[talon[index + 1]])));
    const slot = (min(index % count, 2) * 3 + offered[index]) * 3 + use;
    listing.add(TALON + ((slot * 2 + nextPlays) * 3 + min(shifts, 2)) * 4 + (index < 3 ? 0 : min(1 + (index >> 3), 3)));
    if (reach[talon[index]] === IN_HAND) shifts++;
  }
  listing.add(TALON_SIZE + min(talonSize, 31) * 3 + min(shifts, 2));
}
