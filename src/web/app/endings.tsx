import type { JSX } from 'preact';
import { counted } from '../../wording/names.ts';
import { Mark } from '../art/mark.tsx';
import { formatDuration } from '../session/duration.ts';
import { ShareResult } from '../sharing/share-result.tsx';
import { helpUsed } from '../statistics/wording.ts';
import { settings } from '../storage/settings.ts';
import { flightTime } from '../table/animate.ts';
import type { Controls } from './controls.ts';
import './endings.css';
import { Tool } from './tool.tsx';

const SPARKS = 28;

function Sparks(): JSX.Element {
  const sparks = Array.from({ length: SPARKS }, (_, index) => {
    const style = {
      '--turn': `${(index * 360) / SPARKS}deg`,
      '--reach': `${55 + ((index * 37) % 45)}vmax`,
      '--wait': `${(index * 131) % 900}ms`,
    };
    return (
      <span key={index} style={style}>
        <Mark />
      </span>
    );
  });
  return <div class="sparks">{sparks}</div>;
}

export function Victory({ controls }: { controls: Controls }): JSX.Element {
  const { session } = controls.table;
  const { attempt, origin, happening } = session.scene.value;
  // A record that opened already won has no win of the player's to tell of.
  const win = session.win.value;
  const time = win && settings.value.clock ? ` in ${formatDuration(win.seconds)}` : '';
  const festive = happening.kind === 'played' && flightTime() > 0;
  return (
    <div class={festive ? 'victory festive' : 'victory'}>
      {festive && <Sparks />}
      <section class="paper" aria-labelledby="victory-title">
        <Mark />
        <h2 id="victory-title">{origin.daily ? 'You won the Daily!' : 'You won!'}</h2>
        <p>
          {counted(win?.moves ?? attempt.moves.length, 'move')}
          {time}
          {win && `, ${helpUsed(win.aids)}`}.
        </p>
        <div>
          <button type="button" class="button primary" onClick={controls.deal}>
            Deal again
          </button>
          <button type="button" class="button" onClick={() => controls.review()}>
            Review
          </button>
          <ShareResult session={session} />
        </div>
      </section>
    </div>
  );
}

export function Stuck({ controls }: { controls: Controls }): JSX.Element {
  const coaching = controls.coach.value?.visible.value;
  return (
    <div class="tray-row stuck" role="group" aria-label="The game is stuck">
      <p>No move leads anywhere.</p>
      <Tool icon="undo" disabled={controls.table.session.scene.value.attempt.cursor === 0} onClick={controls.undo}>
        Undo
      </Tool>
      <Tool icon="restart" onClick={controls.restart}>
        Restart
      </Tool>
      {!coaching && (
        <>
          <Tool icon="back" onClick={controls.backToWinnable}>
            Back to last winnable
          </Tool>
          <Tool icon="coach" onClick={() => controls.review()}>
            Review
          </Tool>
        </>
      )}
      <Tool icon="new" onClick={controls.deal}>
        New
      </Tool>
    </div>
  );
}
