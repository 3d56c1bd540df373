import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useSetting } from '../storage/use-setting.ts';
import { Stage } from '../table/stage.tsx';
import './app.css';
import './screens.css';
import './short-screens.css';
import { DealBar, PlayBar } from './bars.tsx';
import type { Controls } from './controls.ts';

/** The one space under the board: a message, and whatever the moment adds to it. */
function PromptBar({ controls }: { controls: Controls }): JSX.Element {
  const remark = controls.table.remark.value;
  const { before, after, silent, strip, buttons } = controls.surroundings.value;
  return (
    <div class={`prompt${controls.guiding.value ? ' guiding' : ''}${strip ? ' with-strip' : ''}`}>
      <p class="message" role="status" data-message="" tabIndex={0}>
        {before}
        {/* A new node, so that a message is announced even when it repeats the last. */}
        <span key={remark} class={silent ? 'visually-hidden' : undefined}>
          {remark.text}
        </span>
        {after}
      </p>
      {strip}
      {buttons}
    </div>
  );
}

function Overlay({ controls }: { controls: Controls }): JSX.Element {
  return <>{useComputed(() => controls.surroundings.value.overlay).value}</>;
}

export function App({ controls }: { controls: Controls }): JSX.Element {
  return (
    <div class={useSetting('leftHanded') ? 'app left-handed' : 'app'}>
      <DealBar controls={controls} />
      <Stage table={controls.table} overlay={<Overlay controls={controls} />}>
        <PromptBar controls={controls} />
      </Stage>
      <PlayBar controls={controls} />
    </div>
  );
}
