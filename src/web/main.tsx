import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import type { Game } from '../core/rules/game.ts';
import { App } from './app/app.tsx';
import { Controls } from './app/controls.ts';
import { followFullScreen } from './app/full-screen.ts';
import { introduce } from './app/introduction.ts';
import { listenForShortcuts } from './app/shortcuts.ts';
import { workOffline } from './offline/register.ts';
import { showRulesFor } from './pages/guide/show-rules.ts';
import { openSession } from './session/open.ts';
import { applyLook, settings } from './storage/settings.ts';
import { Table } from './table/table.ts';

function followSoundSetting(table: Table): void {
  const wanted = computed(() => settings.value.sounds);
  effect(() => {
    if (!wanted.value) return undefined;
    const playing = import('./app/sounds.ts').then(({ playSounds }) => playSounds(table));
    return () => void playing.then((stop) => stop());
  });
}

async function mount(root: HTMLElement, game: Game): Promise<void> {
  applyLook();
  const table = new Table(await openSession(game));
  const controls = new Controls(table);
  introduce(table);
  root.replaceChildren();
  render(<App controls={controls} />, root);
  listenForShortcuts(controls);
  followFullScreen();
  const options = computed(() => table.session.scene.value.attempt.variant.options);
  options.subscribe(showRulesFor);
  document.querySelector('[data-open="report"]')?.addEventListener('click', () => controls.open('report'));
  // The rest waits until the cards have been painted.
  requestAnimationFrame(() =>
    setTimeout(() => {
      document.documentElement.classList.add('dealt');
      controls.prepare();
      followSoundSetting(table);
      workOffline();
    }),
  );
}

/** Each game's page calls this with its own game, so that it downloads no other. */
export function start(game: Game): void {
  const root = document.getElementById('table');
  if (!root) return;
  mount(root, game).catch((error: unknown) => {
    const text = 'The game could not start. It needs a browser from 2023 or later; if this is one, reload the page.';
    root.replaceChildren(Object.assign(document.createElement('p'), { className: 'loading', textContent: text }));
    throw error;
  });
}
