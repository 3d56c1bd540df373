import { PILE_BITS, type Board } from '../../core/board.ts';
import { builds } from '../../core/build.ts';
import { FACE_DOWN, KING, faceOf, isFaceDown } from '../../core/card.ts';
import type { Hasher } from '../../core/hash.ts';
import { countOf, destinationOf, sourceOf, type Move } from '../../core/move.ts';
import { runLength } from '../../core/refusal.ts';
import { NO_PILE, hasEndlessStock } from '../../core/variant.ts';
import { jitter } from '../jitter.ts';
import type { Step } from '../tactics.ts';
import { THEN_HOME, homeFor } from './step.ts';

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

function randomKeys(seed: number): Int32Array {
  const random = jitter(seed);
  return Int32Array.from({ length: FACE_DOWN * 2 }, () => ((random() * 2 ** 15) << 16) ^ (random() * 2 ** 23));
}

const LOWS = randomKeys(1);
const HIGHS = randomKeys(2);
let low = 0;
let high = 0;

function stir(key: number): void {
  low = Math.imul(low ^ (low >>> 15) ^ LOWS[key], 0x2c1b3c6d);
  high = Math.imul(high ^ (high >>> 14) ^ HIGHS[key], 0x297a2d39);
}

/** Stock and waste as one row of cards. Places in it that whole passes come back to are all as good as the start. */
function stirHand(board: Board): void {
  const { cards, sizes, variant } = board;
  const { stock, waste, rules } = variant;
  for (let at = waste << PILE_BITS, end = at + sizes[waste]; at < end; at++) stir(faceOf(cards[at]));
  const isOnPass = rules.stock?.to === 'waste' && (sizes[stock] === 0 || sizes[waste] % rules.stock.count === 0);
  if (!(isOnPass && hasEndlessStock(variant))) stir(0);
  for (let end = stock << PILE_BITS, at = end + sizes[stock] - 1; at >= end; at--) stir(faceOf(cards[at]));
}

/** Hashes mirrors alike. The foundations hold whatever is nowhere else, and a reserve only ever shrinks. */
export function hashMirrors(board: Board, hasher: Hasher): void {
  if (hasLap(board)) return;
  const { cards, sizes, variant } = board;
  low = high = sizes[variant.reserve] ?? 0;
  stirHand(board);
  hasher.low = low;
  hasher.high = high;
  for (let pile = variant.firstTableau; pile < sizes.length; pile++) {
    if (sizes[pile] === 0) continue;
    const start = pile << PILE_BITS;
    const end = start + sizes[pile];
    const head = end - runLength(board, pile, variant.build);
    low = high = 0;
    for (let at = start; at <= head; at++) stir(cards[at] & (FACE_DOWN * 2 - 1));
    stir(0);
    for (let at = head + 1; at < end; at++) {
      low = (low + LOWS[faceOf(cards[at])]) | 0;
      high = (high + HIGHS[faceOf(cards[at])]) | 0;
    }
    hasher.low = (hasher.low + low) | 0;
    hasher.high = (hasher.high + high) | 0;
  }
}
