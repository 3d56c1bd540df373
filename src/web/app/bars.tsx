import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { ROTATE } from '../../core/model/move.ts';
import { Mark } from '../art/mark.tsx';
import { useHoldToPreview } from '../table/hold-to-preview.ts';
import { Tool } from '../ui/tool.tsx';
import type { Controls } from './controls.ts';
import { fullScreen, toggleFullScreen } from './full-screen.ts';
import { Tally } from './tally.tsx';

/** The buttons that replace the game or leave it, kept far from those that play it. */
export function DealBar({ controls }: { controls: Controls }): JSX.Element {
  const { session, exhibit } = controls.table;
  return (
    <div class="deal-bar">
      <a class="home" href="../" aria-label={`${session.game.title}: go to all games`}>
        <Mark />
        <span>{session.game.title}</span>
      </a>
      <Tool icon="new" onClick={controls.command('deal')}>
        New
      </Tool>
      <Tool icon="daily" onClick={controls.command('daily')}>
        Daily
      </Tool>
      <Tool icon="calendar" onClick={controls.command('calendar')}>
        Calendar
      </Tool>
      <Tool icon="restart" class="roomy" disabled={exhibit.value !== null} onClick={controls.command('restart')}>
        Restart
      </Tool>
      <Tally table={controls.table} mode={controls.mode} />
      <Tool icon="pause" class="roomy apart" onClick={controls.command('pause')}>
        Pause
      </Tool>
      <Tool icon="fullscreen" aria-pressed={fullScreen.value} onClick={toggleFullScreen}>
        Full Screen
      </Tool>
      <Tool icon="menu" onClick={controls.command('menu')}>
        Menu
      </Tool>
    </div>
  );
}

/** The playing buttons, which keep their places whatever is going on. In Review they belong to the game on show. */
export function PlayBar({ controls }: { controls: Controls }): JSX.Element {
  const { table } = controls;
  const { scene } = table.session;
  // Most moves change none of these, and then the bar is not drawn again.
  const canUndo = useComputed(() => scene.value.canUndo).value;
  const canRedo = useComputed(() => scene.value.canRedo).value;
  const won = useComputed(() => scene.value.won).value;
  const variant = useComputed(() => table.position.value.variant).value;
  const rotations = useComputed(() => table.position.value.rotations).value;
  const exhibit = table.exhibit.value;
  const preview = useHoldToPreview(table.previewsRotation);
  return (
    <div class="play-bar">
      <Tool icon="undo" disabled={exhibit ? !exhibit.back : !canUndo} onClick={controls.command('undo')}>
        Undo
      </Tool>
      <Tool icon="redo" disabled={exhibit ? !exhibit.forward : !canRedo} onClick={controls.command('redo')}>
        Redo
      </Tool>
      <Tool icon="hint" onClick={controls.command('hint')}>
        Hint
      </Tool>
      {variant.rules.rotations > 0 && (
        <Tool
          icon="rotate"
          disabled={rotations === 0 || (won && !exhibit)}
          data-hinted={table.advised.value === ROTATE ? '' : undefined}
          onClick={controls.command('rotate')}
          {...preview}
        >
          Rotate piles <b class="count">{rotations}</b>
          <span class="visually-hidden"> left</span>
        </Tool>
      )}
      <Tool icon="coach" onClick={controls.command('ask')}>
        Can I still win?
      </Tool>
    </div>
  );
}
