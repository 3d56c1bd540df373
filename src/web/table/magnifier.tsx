import type { JSX } from 'preact';
import { isFaceDown } from '../../core/model/card.ts';
import { fullStrip } from '../layout/fan.ts';
import type { Geometry } from './geometry.ts';
import './magnifier.css';
import { cardClass, faceFor } from './pile.tsx';

const PADDING = 8;
const HEADING = 22;

/** A squeezed pile shown whole beside itself, in as many columns as it takes. Screen readers have the pile's own words. */
export function Magnifier({ pile, geometry }: { pile: number; geometry: Geometry }): JSX.Element {
  const { layout, position } = geometry;
  const place = layout.places[pile];
  const cards = position.piles[pile].filter((card) => !isFaceDown(card));
  const hidden = position.piles[pile].length - cards.length;
  const width = Math.min(Math.max(place.card.width, 56), 84);
  const strip = fullStrip(width);
  const frame = 2 * PADDING + (hidden > 0 ? HEADING : 0);
  const columns = Math.ceil(cards.length / Math.max(1, Math.floor((layout.height - frame - 2 * PADDING) / strip)));
  const rows = Math.ceil(cards.length / columns);
  const outer = { width: columns * (width + PADDING) + PADDING, height: rows * strip + frame + PADDING };
  const onRight = place.x + place.width / 2 < layout.width / 2;
  const left = onRight ? place.x + place.width + 4 : place.x - outer.width - 4;
  const style = {
    left: `${Math.max(0, Math.min(left, layout.width - outer.width))}px`,
    top: `${Math.max(0, Math.min(place.y, layout.height - outer.height))}px`,
    '--rows': String(rows),
    '--card-w': `${width}px`,
    '--card-h': `${strip + PADDING}px`,
    '--strip': `${strip}px`,
  };
  return (
    <div class="magnifier" aria-hidden="true" style={style}>
      {hidden > 0 && <p>{hidden} hidden</p>}
      <div>
        {cards.map((card) => (
          <div key={card} class={cardClass(card, 0)}>
            {faceFor(card)}
          </div>
        ))}
      </div>
    </div>
  );
}
