// The kernel's safe moves, in the counted layout. A card may go home at once if all that could be built on it is home
// or can go straight there, and likewise all that could be built on those. `core/play/safe-moves.ts` has the argument.

import { KING } from '../../core/model/card.ts';
import type { Step } from '../search/space.ts';
import { ENDS, HAND, HEADS, HEIGHTS, IN_HAND, IN_RESERVE, IN_RUNS, IN_WASTE, UNDER, type Layout } from './layout.ts';
import { cardAt, kindOf } from './model.ts';
import { FROM_HAND, FROM_HEAD, FROM_RUN, TO_HOME, makeStep } from './step.ts';

const NO_STEP = -1;

function lowest(bytes: Uint8Array, suit: number): number {
  return Math.min(bytes[HEIGHTS + (suit << 1)], bytes[HEIGHTS + (suit << 1) + 1]);
}

/** Whether the card that the suit's lower foundation needs next is of no more use on the tableau. */
function isSpare({ bytes, model }: Layout, suit: number, place: number): boolean {
  const opposite = Math.min(lowest(bytes, suit ^ 2), lowest(bytes, suit ^ 3));
  // Where runs wrap, the first card of each foundation is a base for the last, so it must be home already.
  const floor = model.isCyclic ? 1 : 0;
  if (place < floor || opposite < Math.max(floor, place - 1)) return false;
  return (!model.returns && opposite >= place) || lowest(bytes, suit ^ 1) >= Math.max(floor, place - 2);
}

/**
 * A card may leave the hand early only if that shifts no later draw: where every card can be drawn, or if it is the
 * last of the row and the waste stands where a pass would put it.
 */
function fromHand({ bytes, row, model }: Layout, card: number, isFree: boolean): Step {
  const last = bytes[IN_HAND] - 1;
  if (isFree) {
    for (let place = 0; place <= last; place++) {
      if (row[bytes[HAND + place]] === card) return makeStep(card, FROM_HAND, TO_HOME, place);
    }
    return NO_STEP;
  }
  if (model.drawCount === 1 || last < 0 || row[bytes[HAND + last]] !== card) return NO_STEP;
  const isOnPass = bytes[IN_WASTE] % model.drawCount === 0 || bytes[IN_WASTE] > last;
  return isOnPass ? makeStep(card, FROM_HAND, TO_HOME, last) : NO_STEP;
}

function safeStep(layout: Layout, isFree: boolean): Step {
  const { bytes, pileCount } = layout;
  for (let suit = 0; suit < 4; suit++) {
    const place = lowest(bytes, suit);
    if (place === KING || !isSpare(layout, suit, place)) continue;
    const card = cardAt(place, suit);
    if (bytes[ENDS + kindOf(card)] > 0) {
      if (bytes[IN_RUNS + card] > 0) return makeStep(card, FROM_RUN, TO_HOME);
      for (let pile = 0; pile < pileCount; pile++) {
        // A pile's last card would bring a refill.
        const isQuiet = bytes[UNDER + pile] > 0 || bytes[IN_RESERVE] === 0;
        if (bytes[HEADS + pile] === card && isQuiet) return makeStep(card, FROM_HEAD, TO_HOME, pile);
      }
    }
    const step = fromHand(layout, card, isFree);
    if (step !== NO_STEP) return step;
  }
  return NO_STEP;
}

/** Sends home every card that cannot cost the game. With `isFree`, any card of the hand can be drawn. */
export function takeSafeSteps(layout: Layout, isFree: boolean, taken: Step[] | null): void {
  for (let step = safeStep(layout, isFree); step !== NO_STEP; step = safeStep(layout, isFree)) {
    layout.apply(step);
    taken?.push(step);
  }
}
