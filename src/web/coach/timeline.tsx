import type { JSX } from 'preact';
import { Icon } from '../ui/icon.tsx';
import './timeline.css';
import type { TimelineView } from './view.ts';

/** A slider over the positions of a game, on a track that marks them by colour, pattern and word. */
export function Timeline({ last, lastWinnable, firstLost, cursor, label, seek }: TimelineView): JSX.Element {
  const stretches = [
    { mark: 'winnable', positions: lastWinnable + 1 },
    { mark: 'unknown', positions: firstLost - lastWinnable - 1 },
    { mark: 'lost', positions: last + 1 - firstLost },
  ].filter(({ positions }) => positions > 0);

  return (
    <div class="timeline">
      <button
        type="button"
        class="button"
        aria-label="Previous move"
        aria-disabled={cursor === 0}
        onClick={() => seek(cursor - 1)}
      >
        <Icon name="back" />
      </button>
      <div class="timeline-slider">
        <div class="timeline-track" aria-hidden="true">
          {stretches.map(({ mark, positions }) => (
            <div key={mark} data-mark={mark} style={{ flexGrow: positions }}>
              <span>{mark}</span>
            </div>
          ))}
          <i class="timeline-thumb" style={{ left: `${(100 * (cursor + 0.5)) / (last + 1)}%` }} />
        </div>
        <input
          type="range"
          aria-label="Timeline of the game"
          aria-valuetext={label}
          min={0}
          max={last}
          value={cursor}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <button
        type="button"
        class="button"
        aria-label="Next move"
        aria-disabled={cursor === last}
        onClick={() => seek(cursor + 1)}
      >
        <Icon name="step" />
      </button>
    </div>
  );
}
