import type { JSX } from 'preact';
import type { Told } from '../ui/outcome.tsx';

/** What the last tap or key did. It keeps its height, so that the palette does not move under a finger. */
export function StatusLine({ lead, told }: { lead: string; told: Told | null }): JSX.Element {
  return (
    <p class={`set-up-status${told?.failed ? ' failed' : ''}`} role="status">
      {!told?.failed && <strong>{lead} </strong>}
      {told?.text}
    </p>
  );
}
