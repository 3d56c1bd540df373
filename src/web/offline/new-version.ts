// Once the service worker has stored a new version, every page that is opened gets it. A page that is already open
// is reloaded only while nobody can be in the middle of anything: just after it was opened or returned to.

export interface Unsaved {
  /** Stores whatever is unsaved, and says whether the page can be reloaded with nothing lost. */
  flush(): Promise<boolean>;
}

/** How long an untouched page counts as just opened. After that, the player may be studying the cards. */
const JUST_OPENED_MS = 20_000;
/** How long a page must have been hidden for coming back to count as opening it. */
const AWAY_MS = 30 * 60_000;
const INPUTS = ['pointerdown', 'keydown', 'click', 'wheel'];

export function takeNewVersions(registered: Promise<ServiceWorkerRegistration | null>, unsaved?: Unsaved): void {
  let hasWorker = navigator.serviceWorker.controller !== null;
  let isOutdated = false;
  let safeUntil = Date.now() + JUST_OPENED_MS;
  let hiddenAt = Infinity;

  const isSafe = (): boolean => Date.now() < safeUntil && !document.querySelector('dialog[open]');

  async function reloadIfSafe(): Promise<void> {
    if (isOutdated && isSafe() && (await (unsaved?.flush() ?? true)) && isSafe()) location.reload();
  }

  for (const input of INPUTS) addEventListener(input, () => (safeUntil = 0), { capture: true, passive: true });

  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker brings the version that this page already has.
    isOutdated = hasWorker;
    hasWorker = true;
    void reloadIfSafe();
  });

  // An installed app may stay open for months, and browsers look for a new version only when a page is loaded.
  document.addEventListener('visibilitychange', () => {
    const wasAway = Date.now() - hiddenAt >= AWAY_MS;
    hiddenAt = document.hidden ? Date.now() : Infinity;
    if (document.hidden || !wasAway) return;
    safeUntil = Date.now() + JUST_OPENED_MS;
    void reloadIfSafe();
    registered.then((registration) => registration?.update()).catch(() => undefined);
  });
}
