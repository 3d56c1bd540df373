import type { Variant } from '../../core/rules/variant.ts';
import { tapDestination } from '../../hint/destination.ts';
import { hint } from '../../hint/hint.ts';
import { loadAdviser } from '../../hint/load.ts';
import { wordHint } from '../../wording/hint.ts';
import type { Session } from '../session/session.ts';
import type { Activity } from '../table/activity.ts';
import { planOf } from '../table/advice.ts';
import type { Host } from '../table/table.ts';

/** Hint under one set of rules. */
export interface Hints extends Pick<Host, 'tapDestination'> {
  /** Hint's move, drawn and worded. Pressed again, Hint gives the next best. */
  hinting(session: Session): Activity;
}

export async function loadHints(variant: Variant): Promise<Hints> {
  const adviser = await loadAdviser(variant);

  function hinting(session: Session, asked = 0): Activity {
    const found = hint(adviser, session.attempt, asked);
    const hasMove = found.move !== null;
    const prompt = {
      sentence: wordHint(session.attempt.position, found),
      advice: hasMove ? planOf(found.plan) : undefined,
    };
    if (hasMove) session.noteAid('hint');
    return { kind: 'hint', prompt: () => prompt, hint: () => hinting(session, hasMove ? asked + 1 : 0) };
  }

  return { hinting, tapDestination: (...tapped) => tapDestination(adviser, ...tapped) };
}
