import { signal } from '@preact/signals';

/** Whether the table has the whole screen or, where the browser cannot give that, the whole window. */
export const fullScreen = signal(false);

function show(on: boolean): void {
  fullScreen.value = on;
  document.documentElement.classList.toggle('full-screen', on);
}

export function toggleFullScreen(): void {
  const on = !fullScreen.peek();
  show(on);
  // Safari on an iPhone has no such call. The class alone then hides the rest of the page.
  if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen?.().catch(() => undefined);
  if (!on && document.fullscreenElement) void document.exitFullscreen();
}

export function followFullScreen(): void {
  document.addEventListener('fullscreenchange', () => show(document.fullscreenElement !== null));
}
