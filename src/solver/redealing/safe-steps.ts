// The kernel's safe moves, in the counted layout. A card may go home at once if all that could be built on it is home
// or can go straight there, and likewise all that could be built on those. `core/play/safe-moves.ts` has the argument.

import { KING } from '../../core/model/card.ts';
import type { Step } from '../search/space.ts';
import { ENDS, HAND, HEADS, HEIGHTS, IN_HAND, IN_RESERVE, IN_RUNS, TO_DRAW, UNDER, type Layout } from './layout.ts';
import { cardAt, kindOf, type Model } from './model.ts';
import { FROM_HAND, FROM_HEAD, FROM_RUN, TO_HOME, makeStep } from './step.ts';

const NO_STEP = -1;

function lowest(bytes: Uint8Array, suit: number): number {
  return Math.min(bytes[HEIGHTS + (suit << 1)], bytes[HEIGHTS + (suit << 1) + 1]);
}

/** Whether the card that the suit's lower foundation needs next is of no more use on the tableau. */
function isSpare({ isCyclic, returns }: Model, place: number, opposite: number, twin: number): boolean {
  // Where runs wrap, the first card of each foundation is a base for the last, so it must be home already.
  const floor = isCyclic ? 1 : 0;
  if (place < floor || opposite < Math.max(floor, place - 1)) return false;
  return (!returns && opposite >= place) || twin >= Math.max(floor, place - 2);
}

/**
 * A card may leave the hand early only if that shifts no later draw: if it is free, or if it is the last to be drawn and
 * the waste stands where a pass would put it.
 */
function fromHand(layout: Layout, card: number): Step {
  const { bytes, row, model } = layout;
  const first = bytes[TO_DRAW] - (bytes[TO_DRAW] > 0 && model.drawCount > 1 && layout.isOnPass ? 1 : 0);
  for (let place = first; place < bytes[IN_HAND]; place++) {
    if (row[bytes[HAND + place]] === card) return makeStep(card, FROM_HAND, TO_HOME, place);
  }
  return NO_STEP;
}

function safeStep(layout: Layout): Step {
  const { bytes, pileCount, model } = layout;
  const black = Math.min(lowest(bytes, 0), lowest(bytes, 1));
  const red = Math.min(lowest(bytes, 2), lowest(bytes, 3));
  for (let suit = 0; suit < 4; suit++) {
    const place = lowest(bytes, suit);
    if (place === KING || !isSpare(model, place, suit < 2 ? red : black, lowest(bytes, suit ^ 1))) continue;
    const card = cardAt(place, suit);
    if (bytes[ENDS + kindOf(card)] > 0) {
      if (bytes[IN_RUNS + card] > 0) return makeStep(card, FROM_RUN, TO_HOME);
      for (let pile = 0; pile < pileCount; pile++) {
        // A pile's last card would bring a refill.
        const isQuiet = bytes[UNDER + pile] > 0 || bytes[IN_RESERVE] === 0;
        if (bytes[HEADS + pile] === card && isQuiet) return makeStep(card, FROM_HEAD, TO_HOME, pile);
      }
    }
    const step = fromHand(layout, card);
    if (step !== NO_STEP) return step;
  }
  return NO_STEP;
}

/** Sends home every card that cannot cost the game. */
export function takeSafeSteps(layout: Layout, taken: Step[] | null): void {
  for (let step = safeStep(layout); step !== NO_STEP; step = safeStep(layout)) {
    layout.apply(step);
    taken?.push(step);
  }
}
