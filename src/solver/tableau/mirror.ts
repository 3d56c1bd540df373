import { PILE_BITS, type Board } from '../../core/model/board.ts';
import { builds } from '../../core/rules/build.ts';
import { FACE_DOWN, KING, faceOf, isFaceDown } from '../../core/model/card.ts';
import type { Hasher } from '../../core/model/hash.ts';
import { countOf, destinationOf, sourceOf, type Move } from '../../core/model/move.ts';
import { runLength } from '../../core/rules/refusal.ts';
import { NO_PILE } from '../../core/rules/variant.ts';
import { jitter } from '../search/jitter.ts';
import type { Step } from '../search/space.ts';
import { THEN_HOME, homeFor } from './step.ts';
import { isOnPass } from './waste.ts';

// Call two positions mirrors if they differ only in which card of the right rank and colour each part of an exposed run
// lies on. They expose the same ranks and colours, so a move in one can be made in the other, and leaves mirrors: a run
// can be lifted at the same cards, and a card from the waste, reserve or foundations finds a base just as well. The one
// exception is a card that goes home in one and is covered in the other. There its like is exposed, so what covers it
// can cross over first. Hence mirrors are won or lost together, and no other move from one base to its like is needed.
//
// This fails if the exposed like ends the very run that has to move, which takes a lap of 26 cards built round from
// Ace to King. Such a run can be split on to any other pile, so there every split is tried and nothing is merged.

const LAP = 2 * KING;

function hasLap({ variant, sizes }: Board): boolean {
  if (!variant.rules.tableau.build.wrap) return false;
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) if (sizes[pile] >= LAP) return true;
  return false;
}

/** The step that a move is worth: itself, itself and then the uncovered card home, or none. */
export function unlessMirror(board: Board, move: Move): Step | null {
  const { variant, sizes } = board;
  const from = sourceOf(move);
  const to = destinationOf(move);
  const left = sizes[from] - countOf(move);
  if (from < variant.firstTableau || to < variant.firstTableau || left === 0 || sizes[to] === 0) return move;
  const base = board.cardAt(from, left - 1);
  if (isFaceDown(base) || !builds(variant.build, base, board.cardAt(from, left)) || hasLap(board)) return move;
  return homeFor(board, base) === NO_PILE ? null : move | THEN_HOME;
}

const KEY_MASK = FACE_DOWN * 2 - 1;

function randomKeys(seed: number): Int32Array {
  const random = jitter(seed);
  return Int32Array.from({ length: KEY_MASK + 1 }, () => ((random() * 2 ** 15) << 16) ^ (random() * 2 ** 23));
}

const LOWS = randomKeys(1);
const HIGHS = randomKeys(2);

function stir(hash: number, key: number): number {
  const product = Math.imul(hash ^ key, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

/** Stock and waste as one row of cards. Places in it that whole passes come back to are all as good as the start. */
function hashHand(board: Board, hasher: Hasher): void {
  const { cards, sizes, variant } = board;
  const { stock, waste } = variant;
  const wasted = sizes[waste];
  const total = wasted + sizes[stock];
  const seed = (isOnPass(board) ? 0 : wasted + 1) + ((sizes[variant.reserve] ?? 0) << PILE_BITS);
  let low = seed;
  let high = seed;
  if (variant.rules.pack.copies === 1) {
    // The row never changes its order, and without twins it holds just what is nowhere else. This is far quicker.
    for (let pile = variant.firstFoundation; pile < variant.firstTableau; pile++) {
      const face = sizes[pile] === 0 ? 0 : faceOf(board.exposed(pile));
      low = stir(low, LOWS[face]);
      high = stir(high, HIGHS[face]);
    }
  } else {
    for (let place = 0; place < total; place++) {
      const face = faceOf(
        cards[place < wasted ? (waste << PILE_BITS) + place : (stock << PILE_BITS) + total - 1 - place],
      );
      low = stir(low, LOWS[face]);
      high = stir(high, HIGHS[face]);
    }
  }
  hasher.low = stir(low, LOWS[0]);
  hasher.high = stir(high, HIGHS[0]);
}

/** Hashes mirrors alike, within one search. There a reserve only ever shrinks, so its size tells all. */
export function hashMirrors(board: Board, hasher: Hasher): void {
  if (hasLap(board)) return hasher.update();
  const { cards, sizes, variant } = board;
  hashHand(board, hasher);
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
    if (sizes[pile] === 0) continue;
    const start = pile << PILE_BITS;
    const end = start + sizes[pile];
    const head = end - runLength(board, pile, variant.build);
    let low = 0;
    let high = 0;
    for (let at = start; at <= head; at++) {
      low = stir(low, LOWS[cards[at] & KEY_MASK]);
      high = stir(high, HIGHS[cards[at] & KEY_MASK]);
    }
    for (let at = head + 1; at < end; at++) {
      low = (low + LOWS[faceOf(cards[at])]) | 0;
      high = (high + HIGHS[faceOf(cards[at])]) | 0;
    }
    hasher.low = (hasher.low + low) | 0;
    hasher.high = (hasher.high + high) | 0;
  }
}
