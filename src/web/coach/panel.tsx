import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '../ui/icon.tsx';
import './panel.css';
import { Timeline } from './timeline.tsx';
import type { View } from './view.ts';

interface PanelProps {
  view: View;
  /** Whether answers come unasked. Those that were asked for are announced by the table's message. */
  live: boolean;
  onClose: () => void;
}

const ICONS: Readonly<Record<string, IconName>> = { winnable: 'check', unwinnable: 'close', unknown: 'help' };

export function Panel({ view, live, onClose }: PanelProps): JSX.Element {
  const { headline, note, verdict, busy, timeline, actions } = view;
  const panel = useRef<HTMLElement>(null);
  const hadFocus = panel.current?.contains(document.activeElement);

  // Buttons come and go with the answer, and the panel with its Close button. A keyboard must not lose its place.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) panel.current?.querySelector('button')?.focus();
  });
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = panel.current;
    return () => {
      if (opener instanceof HTMLElement && element?.contains(document.activeElement)) opener.focus();
    };
  }, []);

  return (
    <section ref={panel} class="coach" aria-label="Coach">
      <div class={timeline ? 'coach-row reviewing' : 'coach-row'}>
        <div class="coach-answer" data-verdict={verdict}>
          <span class={busy ? 'coach-sign busy' : 'coach-sign'}>
            {!busy && <Icon name={ICONS[verdict ?? ''] ?? 'coach'} />}
          </span>
          <p aria-live={live && !timeline ? 'polite' : 'off'}>
            <strong>{headline}</strong> {note && <span>{note}</span>}
          </p>
        </div>
        {timeline && <Timeline {...timeline} />}
        <div class="coach-actions">
          {actions.map(({ label, run, primary, disabled }) => (
            <button
              key={label}
              type="button"
              class={primary ? 'button primary' : 'button'}
              disabled={disabled}
              onClick={run}
            >
              {label}
            </button>
          ))}
        </div>
        <button type="button" class="button quiet coach-close" aria-label="Close the Coach" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    </section>
  );
}
