import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import './outcome.css';

/** What came of the player's last request in a dialog. */
export interface Told {
  readonly text: string;
  readonly failed?: boolean;
}

/** Stays in place while empty, because a screen reader announces changes only to a region that it already knows. */
export function Outcome({ told }: { told: Told | null }): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (told) region.current?.scrollIntoView({ block: 'nearest' });
  }, [told?.text]);
  return (
    <div ref={region} aria-live="polite">
      {told && (
        <p class="outcome" data-outcome={told.failed ? 'failed' : 'done'} role={told.failed ? 'alert' : undefined}>
          {told.text}
        </p>
      )}
    </div>
  );
}
