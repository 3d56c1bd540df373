import type { JSX } from 'preact';
import { JACK } from '../../core/model/card.ts';
import './card.css';
import { suitOffset } from './face-image.ts';

export { rankWidth, suitOffset } from './face-image.ts';

/** What is printed on a `<div class="card">`. Ranks run from 1 to 13; suits 0 to 3 are Clubs, Diamonds, Hearts, Spades. */
export function CardFace({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  return (
    <>
      <svg class={`card-index suit-${suit}`} viewBox="-12 -21 256 132" aria-hidden="true">
        <use href={`#rank-${rank}`} />
        <use href={`#suit-${suit}`} x={suitOffset(rank)} />
      </svg>
      <svg class={`card-pip suit-${suit}`} viewBox="0 0 100 100" aria-hidden="true">
        <use href={`#suit-${suit}`} />
      </svg>
      {rank >= JACK && <span class={`card-court court-${rank}-${suit}`} />}
    </>
  );
}
