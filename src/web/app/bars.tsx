import type { JSX } from 'preact';
import { ROTATE } from '../../core/model/move.ts';
import { writtenOptions } from '../../core/rules/variant.ts';
import { counted } from '../../wording/names.ts';
import { Mark } from '../art/mark.tsx';
import { formatDuration } from '../session/duration.ts';
import type { Session } from '../session/session.ts';
import { settings } from '../storage/settings.ts';
import type { Controls } from './controls.ts';
import { fullScreen, toggleFullScreen } from './full-screen.ts';
import { Tool } from './tool.tsx';

/** The buttons that replace the game or leave it, kept far from those that play it. */
export function DealBar({ controls }: { controls: Controls }): JSX.Element {
  return (
    <div class="deal-bar">
      <a class="home" href="../" aria-label={`${controls.table.session.game.title}: go to all games`}>
        <Mark />
        <span>{controls.table.session.game.title}</span>
      </a>
      <Tool icon="new" onClick={controls.deal}>
        New
      </Tool>
      <Tool icon="daily" onClick={controls.daily}>
        Daily
      </Tool>
      <Tool icon="calendar" onClick={() => controls.open('calendar')}>
        Calendar
      </Tool>
      <Tool icon="restart" class="roomy" onClick={controls.restart}>
        Restart
      </Tool>
      <Tool icon="fullscreen" class="apart" pressed={fullScreen.value} onClick={toggleFullScreen}>
        Full Screen
      </Tool>
      <Tool icon="menu" onClick={() => controls.open('menu')}>
        Menu
      </Tool>
    </div>
  );
}

function Clock({ session }: { session: Session }): JSX.Element {
  return (
    <span class="clock" role="timer" aria-label="Time played">
      {formatDuration(session.seconds.value)}
    </span>
  );
}

export function Tally({ session }: { session: Session }): JSX.Element {
  const { attempt, origin } = session.scene.value;
  const options = writtenOptions(attempt.variant);
  const name = attempt.deal === null ? 'From a record' : `${origin.daily ? 'Daily, deal' : 'Deal'} ${attempt.deal}`;
  return (
    <p class="tally">
      <span class="deal-name">{[name, ...options].join(', ')}</span>{' '}
      <span class="move-count">{counted(attempt.moves.length, 'move')}</span>{' '}
      {settings.value.clock && <Clock session={session} />}
    </p>
  );
}

export function PlayBar({ controls }: { controls: Controls }): JSX.Element {
  const { table } = controls;
  const { attempt, position } = table.session.scene.value;
  const preview = (pointing: boolean): void => void (table.previewsRotation.value = pointing);
  return (
    <div class="play-bar">
      <Tool icon="undo" disabled={attempt.cursor === 0} onClick={controls.undo}>
        Undo
      </Tool>
      <Tool icon="redo" disabled={attempt.cursor === attempt.steps.length} onClick={controls.redo}>
        Redo
      </Tool>
      <Tool icon="hint" onClick={controls.hint}>
        Hint
      </Tool>
      {attempt.variant.rules.rotations > 0 && (
        <Tool
          icon="rotate"
          class="long"
          disabled={position.rotations === 0 || attempt.state === 'won'}
          hinted={table.remark.value.pointed === ROTATE}
          onClick={controls.rotate}
          onPoint={preview}
        >
          Rotate piles <b class="count">{position.rotations}</b>
          <span class="visually-hidden"> left</span>
        </Tool>
      )}
      <Tool icon="coach" class="long" onClick={controls.ask}>
        Can I still win?
      </Tool>
    </div>
  );
}
