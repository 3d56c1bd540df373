import { Attempt } from '../../core/play/attempt.ts';
import type { Variant } from '../../core/rules/variant.ts';
import type { Session } from './session.ts';

/** Whether every move made under `from` is still allowed under `to`. */
function onlyAllowsMore(from: Variant, to: Variant): boolean {
  return from.game.options.every(
    ({ name, values, onlyAddsMoves }) =>
      from.options[name] === to.options[name] || (onlyAddsMoves && from.options[name] === values[0].value),
  );
}

/** Goes on with the same game under rules that allow more. False, and nothing changes, for any other rules. */
export function relaxRules(session: Session, variant: Variant): boolean {
  const { attempt: before } = session;
  if (before.board.won || !onlyAllowsMore(before.variant, variant)) return false;
  const attempt = new Attempt({ ...before.start, variant }, before.deal);
  if (!before.steps.every((step) => attempt.play(step).ok)) return false;
  for (const branch of before.abandoned) attempt.abandon(branch);
  attempt.seek(before.cursor);
  session.amend(attempt);
  return true;
}
