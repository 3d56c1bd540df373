import type { JSX } from 'preact';
import type { Session } from '../session/session.ts';
import { settings } from '../storage/settings.ts';
import { Stage } from '../table/stage.tsx';
import './app.css';
import './screens.css';
import { DealBar, PlayBar, Tally } from './bars.tsx';
import type { Controls } from './controls.ts';
import { Dialogs } from './dialogs.tsx';
import { MessageBar } from './message-bar.tsx';
import { Tool } from './tool.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

const loadEndings = (): Promise<typeof import('./endings.tsx')> => import('./endings.tsx');

function Notice({ session }: { session: Session }): JSX.Element | null {
  if (!session.notice.value) return null;
  return (
    <div class="tray-row notice" data-notice="">
      <p tabIndex={0}>{session.notice.value}</p>
      <Tool icon="close" onClick={() => session.dismissNotice()}>
        Dismiss
      </Tool>
    </div>
  );
}

function Playfield({ controls }: { controls: Controls }): JSX.Element {
  const { table } = controls;
  const state = table.exhibit.value ? 'playing' : table.session.scene.value.attempt.state;
  const coach = controls.coach.value;
  // The message and the toolbars say and offer as much, so the game loses nothing if these cannot be fetched.
  const endings = useLoaded(controls.prepared.value ? loadEndings : null, () => undefined);
  return (
    <Stage table={table} overlay={state === 'won' && endings && <endings.Victory controls={controls} />}>
      <Notice session={table.session} />
      {state === 'stuck' && endings && <endings.Stuck controls={controls} />}
      {coach && <coach.Panel />}
    </Stage>
  );
}

export function App({ controls }: { controls: Controls }): JSX.Element {
  return (
    <div class={settings.value.leftHanded ? 'app left-handed' : 'app'}>
      <DealBar controls={controls} />
      <Tally session={controls.table.session} />
      <Playfield controls={controls} />
      <MessageBar table={controls.table} />
      <PlayBar controls={controls} />
      <Dialogs controls={controls} />
    </div>
  );
}
