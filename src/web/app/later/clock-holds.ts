import { computed, effect, signal } from '@preact/signals';
import type { Table } from '../../table/table.ts';
import { cover, covered } from '../../ui/covered.ts';

/** With less of the board than this in the window, the player is reading and not playing. */
const IN_VIEW = 0.2;

/** Stops the clock under a dialog, on Pause, during Review and while the board is scrolled out of view. */
export function holdClockWhileAway(table: Table): void {
  const outOfView = signal(false);
  const observer = new IntersectionObserver(
    (entries) => entries.forEach(({ intersectionRatio }) => (outOfView.value = intersectionRatio < IN_VIEW)),
    { threshold: IN_VIEW },
  );
  for (const stage of document.querySelectorAll('.stage')) observer.observe(stage);
  effect(() => (table.paused.value ? cover() : undefined));
  const away = computed(() => covered.value || outOfView.value || table.exhibit.value !== null);
  let release: (() => void) | undefined;
  away.subscribe((held) => {
    release?.();
    release = held ? table.session.holdClock() : undefined;
  });
}
