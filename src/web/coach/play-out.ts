import { effect } from '@preact/signals';
import { goalByGoal } from '../../coach/lines/goals.ts';
import { counted } from '../../wording/names.ts';
import type { Settings } from '../storage/setting-values.ts';
import { settings } from '../storage/settings.ts';
import { covered } from '../ui/covered.ts';
import type { CoachContext } from './context.ts';

const MS_A_MOVE: Readonly<Record<Settings['animation'], number>> = { off: 600, fast: 400, normal: 800, slow: 1500 };

/** Plays the known win, a move at a time. It waits while the board is covered, and any move of the player's ends it. */
export function playOut(context: CoachContext): void {
  const { position } = context.attempt;
  const findings = context.findingsOf();
  const line = goalByGoal(position, findings.lineFrom(position));
  if (line.length === 0) return;
  findings.addWin(position, line);

  function show(made: number, running: boolean): void {
    const { table } = context;
    const signal = context.begin();
    const advance = (runOn: boolean): void => {
      table.session.play([line[made]], 'coach');
      if (made + 1 < line.length) show(made + 1, runOn);
    };
    const stopWaiting = effect(() => {
      if (!running || covered.value || table.paused.value) return undefined;
      const timer = setTimeout(() => advance(true), MS_A_MOVE[settings.peek().animation]);
      return () => clearTimeout(timer);
    });
    signal.addEventListener('abort', stopWaiting);
    context.show({
      headline: `${running ? 'Playing it out' : 'Waiting'}: ${counted(line.length - made, 'move')} to go`,
      verdict: 'winnable',
      actions: [
        { label: running ? 'Wait' : 'Carry on', run: () => show(made, !running), primary: true },
        { label: 'Step', run: () => advance(false) },
      ],
    });
  }
  show(0, true);
}
