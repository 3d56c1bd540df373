// Where cards may come back from the foundations, one that goes home from a run can return at once, to the base that it
// has just left. Sending all such cards home therefore loses no win, and it makes one layout of the many that differ only
// in them.
//
// A _detour_ is a step that is made only on the way to some other: from a foundation, from a run, or from the free part of
// the hand, or a King's from an otherwise empty pile. Nothing is forced after one, and of the other steps only those that
// it has just made possible are tried. Any that was possible before it can be made first, with the detour after it, to
// the same effect.
//
// It assumes `takesDetours`.

import { KING } from '../../core/model/card.ts';
import type { Step } from '../search/space.ts';
import { ENDS, GAPS, HEIGHTS, IN_RUNS, TO_DRAW, UNDER, type Layout } from './layout.ts';
import { CARDS, NO_KIND, SUIT_ORDER, cardAt, kindOf } from './model.ts';
import { canWaitForNeed } from './needed-bases.ts';
import { FROM_HAND, FROM_HEAD, FROM_RUN, TO_BASE, TO_HOME } from './step.ts';
import { cardIn, fromIn, makeStep, toIn, whereIn } from './step.ts';

const FIRST_KING = cardAt(KING - 1, 0);

/** One deck whose cards come back, no wrap, no reserve, and gaps for Kings alone. */
export function takesDetours({ model, reserve }: Layout): boolean {
  return model.returns && canWaitForNeed(model) && reserve.length === 0 && model.lowestForGap === FIRST_KING;
}

/** To be asked before the step is made. */
export function isDetour({ bytes }: Layout, step: Step): boolean {
  const from = fromIn(step);
  if (from === FROM_HEAD) return cardIn(step) >= FIRST_KING && bytes[UNDER + whereIn(step)] === 0;
  return from !== FROM_HAND || whereIn(step) >= bytes[TO_DRAW];
}

/** Sends home one card that could come straight back. Returns whether there was one. */
export function sendOneHome(layout: Layout): boolean {
  const { bytes } = layout;
  for (let suit = 0; suit < SUIT_ORDER.length; suit++) {
    const card = cardAt(bytes[HEIGHTS + (suit << 1)], suit);
    if (card >= CARDS || bytes[IN_RUNS + card] === 0 || bytes[ENDS + kindOf(card)] === 0) continue;
    layout.apply(makeStep(card, FROM_RUN, TO_HOME));
    return true;
  }
  return false;
}

/** Of the steps listed just after a detour, keeps those that are worth trying. Returns how many. */
export function keepOpened(layout: Layout, detour: Step, steps: Int32Array, count: number): number {
  const { bytes, model } = layout;
  const moved = cardIn(detour);
  const wentHome = toIn(detour) === TO_HOME;
  const freed = !wentHome ? kindOf(moved) : fromIn(detour) === FROM_RUN ? model.baseKind[moved] : NO_KIND;
  const newEnd = bytes[ENDS + freed] === 1 ? freed : -1;
  const isNewGap = fromIn(detour) === FROM_HEAD && bytes[GAPS] === 1;
  const nextHome = wentHome ? moved + SUIT_ORDER.length : -1;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const step = steps[index];
    const card = cardIn(step);
    const to = toIn(step);
    const isOpened =
      to === TO_HOME
        ? card === nextHome || (fromIn(step) === FROM_HEAD && kindOf(card) === newEnd)
        : to === TO_BASE
          ? model.baseKind[card] === newEnd
          : isNewGap;
    if (isOpened || isDetour(layout, step)) steps[kept++] = step;
  }
  return kept;
}
