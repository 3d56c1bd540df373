import { takeNewVersions, type Unsaved } from './new-version.ts';

/** Has the browser store the whole site, so that every game works with no network, and keeps it up to date. */
export function workOffline(unsaved?: Unsaved): void {
  // Browsers offer service workers only over HTTPS and on localhost.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // This module is built into assets/, one folder below the site's root, wherever that is.
  const worker = new URL(/* @vite-ignore */ '../sw.js', import.meta.url);
  // A private window may refuse. The site then simply needs the network.
  const registered = navigator.serviceWorker.register(worker).catch(() => null);
  // A page with a table that gives no way to save it is never reloaded.
  if (unsaved || !document.querySelector('[data-board]')) takeNewVersions(registered, unsaved);
}
