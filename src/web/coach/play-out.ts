import { counted } from '../../wording/names.ts';
import { keyOf } from '../../coach/findings.ts';
import type { Settings } from '../storage/setting-values.ts';
import { settings } from '../storage/settings.ts';
import type { Desk } from './desk.ts';

const MS_A_MOVE: Readonly<Record<Settings['animation'], number>> = { off: 600, fast: 400, normal: 800, slow: 1500 };

/** Plays the kept line, a move at a time. Any move of the player's own ends it. */
export function playOut(desk: Desk, running = true): void {
  const { attempt } = desk;
  const signal = desk.begin();
  const findings = desk.findingsOf();
  const step = findings.lineFrom(attempt.position, 1);
  if (step.length === 0) return;

  const advance = (runOn: boolean): void => {
    desk.table.session.play(step);
    playOut(desk, runOn);
  };
  if (running) {
    const timer = setTimeout(() => advance(true), MS_A_MOVE[settings.peek().animation]);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }
  desk.show({
    headline: running ? 'Playing it out' : 'Paused',
    note: `${counted(findings.movesToWin(keyOf(attempt)), 'move')} to go.`,
    verdict: 'winnable',
    actions: [
      { label: running ? 'Pause' : 'Carry on', run: () => playOut(desk, !running), primary: true },
      { label: 'Step', run: () => advance(false) },
    ],
  });
}
