import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { KING, faceOf } from '../../core/model/card.ts';
import { overlapping } from '../../core/play/overlaps.ts';
import { NO_PILE, hasEndlessStock } from '../../core/rules/variant.ts';
import { AFTER_WASTE, BLOCKED } from './flow.ts';
import {
  CLEARING,
  JAM,
  KIN,
  PARTNERS,
  PHASES,
  RESERVE,
  SPACES,
  STOCK,
  SUIT,
  TO_CLEAR,
  TURNED,
  WASTE,
} from './patterns.ts';
import { NOBODY } from './relations.ts';
import type { Listing } from './listing.ts';

const { min, max } = Math;

/** When the flow empties each pile, and how many it does not. */
export function addClearings(listing: Listing, { variant, sizes }: Board): void {
  const { rounds } = listing.flow;
  const waste = variant.waste === NO_PILE ? 0 : min((sizes[variant.waste] + 5) >> 3, 3);
  let late = 0;
  let blocked = 0;
  for (const pile of variant.tableauPiles) {
    if (sizes[pile] === 0) continue;
    const round = rounds[pile << PILE_BITS];
    if (round >= AFTER_WASTE) late++;
    if (round === BLOCKED) blocked++;
    listing.add(CLEARING + ((round * 7 + min(sizes[pile] - 1, 6)) * 4 + waste) * PHASES + listing.phase);
  }
  const flowing = min(variant.tableauPiles.length - late, 8);
  listing.add(JAM + (flowing * 9 + min(blocked, 8)) * PHASES + listing.phase);
}

/** Where whole runs go home, how many ranks of each suit are in view. */
export function addSuits(listing: Listing, unseen: Uint8Array): void {
  for (const sequence of listing.relations.sequences) {
    let ranks = 0;
    for (let place = 0; place < sequence.length; place++)
      if (listing.census.out[sequence[place]] > unseen[sequence[place]]) ranks++;
    listing.add(SUIT + min(ranks, KING) * PHASES + listing.phase);
  }
}

/** In a matching game, whether enough partners are left for each rank. */
export function addKins(listing: Listing, unseen: Uint8Array): void {
  const { faces, kins, takes, alsoTakes } = listing.relations;
  const { supply, demand } = listing.census;
  const toCome = listing.byKin;
  for (let kin = 0; kin < kins.length; kin++) toCome[kin] = 0;
  for (let index = 0; index < faces.length; index++) {
    toCome[takes[faces[index]]] += unseen[faces[index]];
    toCome[alsoTakes[faces[index]]] += unseen[faces[index]];
  }
  for (let kin = 1; kin < kins.length; kin++) {
    const balance = min(demand[kin], 4) * 9 + min(supply[kin], 8);
    listing.add(KIN + (balance * 5 + min(toCome[kin], 4)) * PHASES + listing.phase);
  }
}

/** Where cards leave in pairs, one that lies over or under another can never be its partner. */
export function addPartners(listing: Listing, board: Board): void {
  const { variant, sizes } = board;
  const { kinOf, takes } = listing.relations;
  const { supply, demand } = listing.census;
  const overlaps = overlapping(variant);
  const onTableau = listing.byKin.fill(0);
  for (const pile of variant.tableauPiles) if (sizes[pile] > 0) onTableau[takes[faceOf(board.exposed(pile))]]++;
  for (const pile of variant.tableauPiles) {
    const kin = sizes[pile] > 0 ? kinOf[faceOf(board.exposed(pile))] : NOBODY;
    if (kin === NOBODY) continue;
    let free = onTableau[kin];
    let twins = 0;
    for (const other of overlaps[pile]) {
      if (sizes[other] === 0) continue;
      const face = faceOf(board.exposed(other));
      if (takes[face] === kin) free--;
      if (kinOf[face] === kin) twins++;
    }
    const inHand = max(0, min(supply[kin] - onTableau[kin], 4));
    listing.add(PARTNERS + ((max(0, min(free, 4)) * 5 + inHand) * 5 + min(demand[kin], 4)) * 3 + min(twins, 2));
  }
}

export function addCounts(listing: Listing, board: Board): void {
  const { variant, sizes } = board;
  const { stock, waste, reserve } = variant;
  let cells = 0;
  for (const pile of variant.cellPiles) if (sizes[pile] === 0) cells++;
  listing.add(SPACES + (min(listing.gaps, 4) * 5 + min(cells, 4)) * PHASES + listing.phase);
  listing.add(TO_CLEAR + Math.floor((47 * board.toClear) / variant.cards.length));
  listing.add(TURNED + min(listing.turned, 4) * PHASES + listing.phase);
  if (reserve !== NO_PILE) listing.add(RESERVE + min(sizes[reserve], 15));
  if (stock === NO_PILE || hasEndlessStock(variant)) return;
  listing.add(STOCK + min(sizes[stock], 63) * 3 + min(board.redeals, 2));
  if (waste !== NO_PILE) listing.add(WASTE + min(sizes[waste], 23) * PHASES + listing.phase);
}
