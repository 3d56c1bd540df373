import { FACES, type Face } from '../../core/model/card.ts';
import type { WheelTable } from './table.ts';

// What is known of a face in the relaxation.
/** A copy is exposed on the tableau, or has left its place. */
const LOOSE = 1;
const BASE = 2;
const HAS_BASE = 4;
const HAS_HOME = 8;
const GONE_HOME = LOOSE | HAS_HOME;

const known = new Uint8Array(FACES);
const depths = new Uint8Array(32);
const waste = new Uint8Array(256);

function learn(table: WheelTable, face: Face, news: number): void {
  const before = known[face];
  let now = before | news;
  if (now & LOOSE && now & HAS_BASE) now |= BASE;
  if (now === before) return;
  known[face] = now;
  const { followers, successors, colours } = table.faces;
  if (now & ~before & BASE && followers[face] !== 0) learn(table, followers[face], HAS_BASE);
  if ((now & GONE_HOME) !== GONE_HOME || (before & GONE_HOME) === GONE_HOME) return;
  if (successors[face] !== 0) learn(table, successors[face], HAS_HOME);
  else for (const other of colours[face]?.other ?? []) learn(table, other, HAS_HOME);
}

/** Takes from the piles every card that has one of those ways out. Returns whether a pile was emptied. */
function dig(table: WheelTable, ways: number): boolean {
  for (let dug = true; dug;) {
    dug = false;
    for (let pile = 0; pile < table.waste; pile++) {
      while (known[table.cardAt(pile, depths[pile] - 1) & 63] & ways) {
        if (--depths[pile] === 0) return true;
        learn(table, table.cardAt(pile, depths[pile] - 1) & 63, LOOSE | BASE);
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
 * twins, so it holds for any number of decks. It assumes `hasWheelRules`.
 */
export function isDeadEnd(table: WheelTable, isClosedWhileStock: boolean): boolean {
  const { sizes, copiesOut } = table;
  for (let pile = 0; pile < table.waste; pile++) if (sizes[pile] === 0) return false;
  for (let face = 0; face < FACES; face++) known[face] = copiesOut[face] > 0 && table.hasHome(face) ? HAS_HOME : 0;
  for (let pile = 0; pile < table.waste; pile++) {
    depths[pile] = sizes[pile];
    learn(table, table.top(pile) & 63, LOOSE | BASE);
  }
  let inStock = sizes[table.stock];
  // The waste is the cards drawn here, on top of those that are left of the real one.
  let drawn = 0;
  let inWaste = sizes[table.waste];
  let ways = isClosedWhileStock && inStock > 0 ? HAS_HOME : HAS_HOME | HAS_BASE;
  for (let isChanged = true; ;) {
    if (isChanged && dig(table, ways)) return false;
    const top = drawn > 0 ? waste[drawn - 1] : table.cardAt(table.waste, inWaste - 1) & 63;
    isChanged = (known[top] & ways) !== 0;
    if (isChanged) {
      learn(table, top, LOOSE);
      if (drawn > 0) drawn--;
      else inWaste--;
    } else if (inStock === 0) return true;
    else {
      waste[drawn++] = table.cardAt(table.stock, --inStock) & 63;
      isChanged = inStock === 0;
      if (isChanged) ways = HAS_HOME | HAS_BASE;
    }
  }
}
