import type { Board } from '../../core/board.ts';
import { FACES, faceOf, type Face } from '../../core/card.ts';
import { Homes } from '../../core/homes.ts';
import { foundationAt } from '../../core/variant.ts';

// What is known of a face in the pretence.
const EXPOSED = 1;
/** Exposed on the tableau, and not merely on the waste. */
const BASE = 2;
const HAS_BASE = 4;
const HAS_HOME = 8;

/** With more in the stock the pretence nearly always empties a pile, so it is not worth playing. */
const MOST_STOCK = 8;

const homes = new Homes();
const known = new Uint8Array(FACES);
/** By face that has a home, a foundation of the group that would take it. */
const groups = new Uint8Array(FACES);
const depths = new Uint8Array(64);

function learn(board: Board, face: Face, news: number): void {
  const before = known[face];
  let now = before | news;
  if (now & EXPOSED && now & HAS_BASE) now |= BASE;
  if (now === before) return;
  known[face] = now;
  if (now & ~before & BASE)
    for (const follower of board.variant.build.followers[face]) learn(board, follower, HAS_BASE);
  if (!(now & EXPOSED && now & HAS_HOME) || (before & EXPOSED && before & HAS_HOME)) return;
  for (const follower of foundationAt(board.variant, groups[face]).build.followers[face]) {
    groups[follower] = groups[face];
    learn(board, follower, HAS_HOME);
  }
}

/**
 * Whether no pile can ever be emptied, which every win must do. Until one is there is no refill and no gap, so a card
 * leaves only for a foundation or a base. Pretend that the whole stock is exposed, that a card once exposed on the
 * tableau stays a base, and that a foundation never stops taking what it once would. Every real move up to the first
 * empty pile is a move of that game too, and none of its moves does harm. Nothing here counts twins, so it holds for
 * any number of decks.
 */
export function isDeadEnd(board: Board): boolean {
  const { variant, sizes } = board;
  const { stock, waste, firstTableau } = variant;
  if (sizes[stock] > MOST_STOCK) return false;
  for (let pile = firstTableau; pile < sizes.length; pile++) if (sizes[pile] === 0) return false;
  homes.survey(board);
  for (let face = 0; face < FACES; face++) known[face] = homes.places[face] > 0 ? HAS_HOME : 0;
  groups.set(homes.first);
  depths.set(sizes);
  for (let index = 0; index < sizes[stock]; index++) learn(board, faceOf(board.cardAt(stock, index)), EXPOSED);
  for (let dug = true; dug;) {
    dug = false;
    for (let pile = waste; pile < sizes.length; pile = pile === waste ? firstTableau : pile + 1) {
      while (depths[pile] > 0) {
        const face = faceOf(board.cardAt(pile, depths[pile] - 1));
        const before = known[face];
        learn(board, face, pile === waste ? EXPOSED : EXPOSED | BASE);
        dug ||= known[face] !== before;
        if (!(known[face] & (HAS_BASE | HAS_HOME))) break;
        if (--depths[pile] === 0 && pile !== waste) return false;
      }
    }
  }
  return true;
}
