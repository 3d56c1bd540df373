import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Variant } from '../../core/rules/variant.ts';
import { capitalised } from '../../wording/names.ts';
import type { Mode } from '../feature/mode.ts';
import { formatDuration } from '../session/duration.ts';
import type { Origin } from '../session/session.ts';
import { settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';

/** "Daily, 25 December", with the year if it is another one. */
function dealName(deal: number | null, { daily }: Origin): string {
  if (!daily) return deal === null ? 'From a position' : `Deal ${deal}`;
  const date = new Date(`${daily}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return `Daily, ${date.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year })}`;
}

function changedRules({ game, options }: Variant): string[] {
  return game.options.flatMap(({ name, values }) =>
    values.flatMap(({ value, label, brief }, index) => (index > 0 && value === options[name] ? (brief ?? label) : [])),
  );
}

function Clock({ table }: { table: Table }): JSX.Element {
  // A signal as text changes that text alone.
  const time = useComputed(() => formatDuration(table.exhibit.value?.seconds ?? table.session.seconds.value));
  return (
    <span class="clock" role="timer" aria-label="Time played">
      <b>{time}</b> <span aria-hidden="true">time</span>
    </span>
  );
}

/** Names the game whose cards are on the board, and says how it stands. */
export function Tally({ table, mode }: { table: Table; mode: Mode | null }): JSX.Element {
  const scene = table.session.scene.value;
  const exhibit = table.exhibit.value;
  const { deal, moves, start } = exhibit?.record ?? scene;
  const origin = exhibit?.origin ?? (start === scene.start ? scene.origin : {});
  const { variant, home } = table.board.value;
  const notes = [...(origin.practice && !mode ? ['practice'] : []), ...changedRules(variant)];
  // Only on a line that is spare, since a taller bar would change the size of the cards.
  if (exhibit && !mode && notes.length === 0) notes.push('review');
  return (
    <p class="tally">
      <span class="deal-name">
        <b>{mode ? mode.title.value : dealName(deal, origin)}</b> {notes.map(capitalised).join(' · ')}
      </span>{' '}
      <span class="home-count">
        <b>
          {home} of {variant.cards.length}
        </b>{' '}
        home
      </span>{' '}
      <span class="move-count">
        <b>{moves.length}</b> {moves.length === 1 ? 'move' : 'moves'}
      </span>{' '}
      {settings.value.clock && !mode && <Clock table={table} />}
    </p>
  );
}
