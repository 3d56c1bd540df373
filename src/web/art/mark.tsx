import type { JSX } from 'preact';

/** The crescent moon and its star, in the accent colour. */
export function Mark(): JSX.Element {
  return (
    <svg class="mark" width="28" height="28" viewBox="12 12 76 76" aria-hidden="true">
      <path d="M51 14a36 36 0 1 0 33 48A30 30 0 0 1 51 14zM67 26q2 10 11 12-9 2-11 12-2-10-11-12 9-2 11-12z" />
    </svg>
  );
}
