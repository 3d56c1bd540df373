import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../wording/names.ts';
import { formatDuration } from '../session/duration.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { PastGame } from './summary.ts';
import { dayName, helpUsed } from './wording.ts';

const PAGE = 10;

interface Actions {
  onReplay: (saved: SavedGame) => void;
  onReview: (saved: SavedGame) => void;
}

export function PastGames({ past, ...actions }: { past: readonly PastGame[] } & Actions): JSX.Element {
  const [skipped, setSkipped] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const end = past.length - skipped;
  const page = past.slice(Math.max(0, end - PAGE), end).reverse();

  function turn(by: number): void {
    setSkipped(skipped + by);
    // The button pressed may now be disabled, and the new page is read from its top.
    heading.current?.focus();
  }

  return (
    <section>
      <h3 ref={heading} tabIndex={-1}>
        Past games
      </h3>
      <ol class="past-games">
        {page.map((game) => (
          <Row key={game.saved.id} game={game} {...actions} />
        ))}
      </ol>
      {past.length > PAGE && (
        <div class="pager">
          <button type="button" class="button" disabled={skipped === 0} onClick={() => turn(-PAGE)}>
            Later
          </button>
          <span>
            {skipped + 1}–{skipped + page.length} of {past.length.toLocaleString('en-GB')}
          </span>
          <button type="button" class="button" disabled={end <= PAGE} onClick={() => turn(PAGE)}>
            Earlier
          </button>
        </div>
      )}
      <p class="aside">Replay deals the same cards again, for practice. It does not change your figures.</p>
    </section>
  );
}

function Row({ game: { saved, ended, counts }, onReplay, onReview }: { game: PastGame } & Actions): JSX.Element {
  const { win } = saved;
  const name = dealName(saved);
  const details = [
    new Date(ended).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
    formatDuration(win?.seconds ?? Math.floor(saved.milliseconds / 1000)),
    counted(win?.moves ?? saved.steps.match(/[^ +]+/g)?.length ?? 0, 'move'),
    ...(win ? [helpUsed(win.aids)] : []),
    ...(counts ? [] : ['practice']),
  ];
  return (
    <li>
      <div>
        <strong class={win ? 'won' : undefined}>{win ? 'Won:' : 'Not won:'}</strong> {name}
        <div class="aside">{details.map((detail) => detail.replaceAll(' ', '\u00a0')).join(' · ')}</div>
      </div>
      <button type="button" class="button" aria-label={`Replay ${name}`} onClick={() => onReplay(saved)}>
        Replay
      </button>
      <button type="button" class="button" aria-label={`Review ${name}`} onClick={() => onReview(saved)}>
        Review
      </button>
    </li>
  );
}

function dealName({ origin, start }: SavedGame): string {
  if (origin.daily) return `Daily for ${dayName(origin.daily, { dateStyle: 'medium' })}`;
  return typeof start === 'number' ? `deal ${start}` : 'a game from a record';
}
