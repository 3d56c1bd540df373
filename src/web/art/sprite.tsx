import type { JSX } from 'preact';
import { rankOutlines, suitOutlines } from './outlines.ts';

/** The shapes that every card refers to. It is prerendered once in each page, so the outlines stay out of the scripts. */
export function Sprite(): JSX.Element {
  return (
    <svg class="sprite" width="0" height="0" aria-hidden="true">
      <defs>
        {rankOutlines.map((outline, index) => (
          <path key={outline} id={`rank-${index + 1}`} d={outline} />
        ))}
        {suitOutlines.map((outline, suit) => (
          <path key={outline} id={`suit-${suit}`} d={outline} />
        ))}
      </defs>
    </svg>
  );
}
