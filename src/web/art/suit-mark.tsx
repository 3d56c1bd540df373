import type { JSX } from 'preact';
import './card.css';

export function SuitMark({ suit }: { suit: number }): JSX.Element {
  return (
    <svg class="card-mark" viewBox="0 0 100 100" aria-hidden="true">
      <use href={`#suit-${suit}`} />
    </svg>
  );
}
