import { isOpen } from '../../core/rules/facts.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { Adviser } from '../../hint/adviser.ts';
import { tapDestination } from '../../hint/destination.ts';
import { hint } from '../../hint/hint.ts';
import type { Strategy } from '../../hint/strategy.ts';
import { wordHint } from '../../wording/hint.ts';
import type { Session } from '../session/session.ts';
import type { Activity } from '../table/activity.ts';
import { planOf } from '../table/advice.ts';
import type { Host } from '../table/table.ts';

/** Hint under one set of rules. */
export interface Hints extends Pick<Host, 'tapDestination'> {
  /** Hint's move, drawn and worded. Pressed again, Hint gives the next best. */
  readonly hinting: (session: Session) => Activity;
}

/** A page fetches only the one that its game needs. */
async function fetchStrategy(variant: Variant): Promise<Strategy> {
  if (isOpen(variant)) return (await import('../../hint/open/open-strategy.ts')).openStrategy(variant);
  const [{ expertStrategy }, { loadModel }] = await Promise.all([
    import('../../hint/expert-strategy.ts'),
    import('../../expert/model.ts'),
  ]);
  return expertStrategy(await loadModel(variant));
}

export async function loadHints(variant: Variant): Promise<Hints> {
  const adviser = new Adviser(await fetchStrategy(variant));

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
