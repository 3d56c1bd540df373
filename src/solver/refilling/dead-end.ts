import type { Board } from '../../core/model/board.ts';
import { FACES, faceOf, type Face } from '../../core/model/card.ts';
import { FoundationIndex } from '../../core/rules/foundation-index.ts';
import { isTableauClosed } from '../../core/rules/refusal.ts';
import { foundationAt } from '../../core/rules/variant.ts';

// What is known of a face in the relaxation.
/** A copy is exposed on the tableau, or has left its place. */
const LOOSE = 1;
const BASE = 2;
const HAS_BASE = 4;
const HAS_HOME = 8;
const GONE_HOME = LOOSE | HAS_HOME;

const homes = new FoundationIndex();
const known = new Uint8Array(FACES);
/** By face that has a home, a foundation of the group that would take it. */
const groups = new Uint8Array(FACES);
const depths = new Uint8Array(64);
const waste = new Uint8Array(256);

function learn(board: Board, face: Face, news: number): void {
  const before = known[face];
  let now = before | news;
  if (now & LOOSE && now & HAS_BASE) now |= BASE;
  known[face] = now;
  if (now & ~before & BASE) {
    const followers = board.variant.build.followers[face];
    for (let index = 0; index < followers.length; index++) learn(board, followers[index], HAS_BASE);
  }
  if ((now & GONE_HOME) !== GONE_HOME || (before & GONE_HOME) === GONE_HOME) return;
  const followers = foundationAt(board.variant, groups[face]).build.followers[face];
  for (let index = 0; index < followers.length; index++) {
    groups[followers[index]] = groups[face];
    learn(board, followers[index], HAS_HOME);
  }
}

/** Takes from the piles every card that has one of those ways out. Returns whether a pile was emptied. */
function dig(board: Board, ways: number): boolean {
  for (let dug = true; dug;) {
    dug = false;
    for (const pile of board.variant.tableauPiles) {
      while (known[faceOf(board.cardAt(pile, depths[pile] - 1))] & ways) {
        if (--depths[pile] === 0) return true;
        learn(board, faceOf(board.cardAt(pile, depths[pile] - 1)), LOOSE | BASE);
        dug = true;
      }
    }
  }
  return false;
}

/**
 * Whether no pile can ever be emptied, which every win must do. Until one is there is no refill and no gap, so a card
 * leaves only for a foundation or a base. In this relaxation a card once exposed on the tableau stays a base, and a
 * foundation never stops taking what it once would. Every real move up to the first empty pile is a move of that game
 * too, and none of its moves does harm, so it is enough to move all that can move after each draw. Nothing here counts
 * twins, so it holds for any number of decks. It assumes `refillsFromWaste`.
 */
export function isDeadEnd(board: Board): boolean {
  const { variant, sizes } = board;
  for (const pile of variant.tableauPiles) if (sizes[pile] === 0) return false;
  homes.survey(board);
  for (let face = 0; face < FACES; face++) {
    known[face] = homes.places[face] > 0 ? HAS_HOME : 0;
    groups[face] = homes.first[face];
  }
  for (const pile of variant.tableauPiles) {
    depths[pile] = sizes[pile];
    learn(board, faceOf(board.exposed(pile)), LOOSE | BASE);
  }
  let inStock = sizes[variant.stock];
  let inWaste = sizes[variant.waste];
  for (let index = 0; index < inWaste; index++) waste[index] = faceOf(board.cardAt(variant.waste, index));
  let ways = isTableauClosed(board) ? HAS_HOME : HAS_HOME | HAS_BASE;
  for (let isChanged = true; ;) {
    if (isChanged && dig(board, ways)) return false;
    isChanged = inWaste > 0 && (known[waste[inWaste - 1]] & ways) !== 0;
    if (isChanged) learn(board, waste[--inWaste], LOOSE);
    else if (inStock === 0) return true;
    else {
      waste[inWaste++] = faceOf(board.cardAt(variant.stock, --inStock));
      isChanged = inStock === 0;
      if (isChanged) ways = HAS_HOME | HAS_BASE;
    }
  }
}
