import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { KING, faceOf, isFaceDown, rankOf, type Face } from '../../core/model/card.ts';
import { builds } from '../../core/rules/build.ts';
import { REACHES, TAKEN } from './census.ts';
import {
  FOOTING,
  KNOT,
  LID,
  LINKED,
  ON_A_BASE,
  ON_HIGHER,
  ON_ITS_RUN,
  ON_LOWER,
  ON_NOTHING,
  ON_UNSEEN,
  ORDER,
  PHASES,
  PILE,
  RANKS,
  ROTATION,
  RUN,
} from './patterns.ts';
import { NOBODY } from './relations.ts';
import type { Listing } from './listing.ts';

const { min } = Math;

export function addPile(listing: Listing, board: Board, pile: number): void {
  const { variant, cards, sizes } = board;
  const { cover, reach, base } = listing.census;
  const { kinOf, takes, sequenceOf } = listing.relations;
  const run = variant.run ?? variant.build;
  const start = pile << PILE_BITS;
  const end = start + sizes[pile];
  if (end === start && variant.rules.tableau.shape) return;
  let hidden = 0;
  let turned = 0;
  let runs = 0;
  let loose = 0;
  let head = start;
  for (let at = start; at < end; at++) {
    const face = faceOf(cards[at]);
    if (face === NOBODY) {
      hidden++;
      if (!isFaceDown(cards[at])) turned = 1;
      continue;
    }
    const linked = at > start && builds(run, cards[at - 1], face);
    const taken = Number(reach[at] === TAKEN);
    const role = linked ? LINKED + min(taken + cover[at], 1) : 2 * min(cover[at], 2) + taken;
    const wait = linked && listing.collects ? 0 : listing.addWayHome(face, role, reach[at]);
    const footing = linked ? ON_ITS_RUN : at === start ? ON_NOTHING : footingOf(board, faceOf(cards[at - 1]), face);
    listing.add(FOOTING + (footing * RANKS + rankOf(face)) * PHASES + listing.phase);
    if (!linked) {
      head = at;
      if (footing === ON_A_BASE) loose++;
      listing.addBases(face, role);
      if (runs++ === 0)
        listing.add(LID + ((min(hidden, 7) * 3 + min(cover[at], 2)) * REACHES + base[kinOf[face]]) * 3 + min(wait, 2));
    }
    if (!taken) listing.add(RUN + (rankOf(face) * RANKS + min(at - head, KING)) * 3 + min(cover[at], 2));
    if (!listing.collects) listing.addBurial(face, at, listing.matches ? cover[at] : end - 1 - at, wait, 0);
    if (board.rotations > 0)
      listing.add(
        ROTATION + ((min(at - start, 3) * PHASES + listing.phase) * 6 + min(wait, 5)) * 4 + min(end - 1 - at, 3),
      );
    addKnot(listing, face, linked, wait);
  }
  for (let at = start; at < end; at++) {
    listing.basesBelow[takes[faceOf(cards[at])]] = 0;
    listing.lowest[sequenceOf[faceOf(cards[at])]] = NOBODY;
  }
  if (listing.collects)
    listing.add(ORDER + ((min(hidden, 3) * 5 + min(runs - loose, 4)) * 4 + min(loose, 3)) * 3 + min(listing.gaps, 2));
  listing.turned += turned;
  listing.add(PILE + ((min(hidden, 7) * 6 + min(runs, 5)) * 2 + turned) * PHASES + listing.phase);
}

/** Whether the card lies over one that must go home before it, or over its own bases. Ask it up a pile, in order. */
function addKnot(listing: Listing, face: Face, linked: boolean, wait: number): void {
  const { kinOf, takes, sequenceOf, placeOf } = listing.relations;
  const { census, lowest, basesBelow } = listing;
  const sequence = sequenceOf[face];
  const under = lowest[sequence];
  const shutsIn = under !== NOBODY && placeOf[under] < placeOf[face];
  if (!shutsIn) lowest[sequence] = face;
  const knot = shutsIn && !(linked && listing.collects) ? (census.out[under] > 1 ? 1 : 2) : 0;
  const bases = linked ? 0 : min(basesBelow[kinOf[face]], 2);
  if (knot + bases > 0) {
    const base = linked ? TAKEN : census.base[kinOf[face]];
    listing.add(KNOT + ((knot * 3 + bases) * REACHES + base) * 4 + min(wait >> 1, 3));
  }
  basesBelow[takes[face]]++;
}

function footingOf({ variant }: Board, lower: Face, upper: Face): number {
  if (lower === NOBODY) return ON_UNSEEN;
  if (builds(variant.build, lower, upper)) return ON_A_BASE;
  return rankOf(lower) > rankOf(upper) ? ON_HIGHER : ON_LOWER;
}
