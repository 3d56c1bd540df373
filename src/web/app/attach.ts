import { computed, effect } from '@preact/signals';
import { loadDialog } from '../feature/dialog.ts';
import { workOffline } from '../offline/register.ts';
import { settings } from '../storage/settings.ts';
import { afterPaint } from '../table/after-paint.ts';
import type { Table } from '../table/table.ts';
import '../ui/forms.css';
import { guardAgainstStrayPresses } from '../ui/stray-presses.ts';
import { holdClockWhileAway } from './clock-holds.ts';
import type { Commands } from './commands.ts';
import { loadResults } from './ending.tsx';
import { keepFocus } from './focus.ts';
import { followFullScreen } from './full-screen.ts';
import { connectGuide } from './guide.ts';
import { appraiseInLulls } from './idle-work.ts';
import { scrollByTabs } from './scroll-tabs.ts';
import { hearSecondFinger } from './second-finger.ts';
import { hearShortcuts } from './shortcuts.ts';

function followSoundSetting(table: Table): void {
  const wanted = computed(() => settings.value.sounds);
  effect(() => {
    if (!wanted.value) return undefined;
    const playing = import('./sounds.ts').then(({ playSounds }) => playSounds(table));
    return () => void playing.then((stop) => stop());
  });
}

function askForUnknownCards(table: Table): void {
  table.session.cardsWanted.subscribe((step) => {
    if (step) loadDialog(table, async () => (await import('../set-up/name-cards-dialog.tsx')).NameCardsDialog);
  });
}

/** Ties a table that has been drawn to the rest of the page, and to the browser. */
export function attach(root: HTMLElement, commands: Commands): void {
  const { table, mode } = commands;
  followFullScreen();
  guardAgainstStrayPresses();
  hearShortcuts(commands);
  hearSecondFinger(root);
  keepFocus(root);
  scrollByTabs(root);
  holdClockWhileAway(table);
  connectGuide(table);
  askForUnknownCards(table);
  followSoundSetting(table);
  if (!mode) appraiseInLulls(table.session);
  document.querySelector('[data-open="report"]')?.addEventListener('click', commands.report);
  afterPaint(() => {
    document.documentElement.classList.add('dealt');
    // Fetched ahead, so that Hint answers at once and the win card comes with the last move.
    effect(() => void commands.hints.load());
    loadResults().catch(() => undefined);
    workOffline(mode ? undefined : table.session);
  });
}
