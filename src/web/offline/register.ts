/** Has the browser store the whole site, so that every game works with no network. It never reloads a page. */
export function workOffline(): void {
  // Browsers offer service workers only over HTTPS and on localhost.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // This module is built into assets/, one folder below the site's root, wherever that is.
  const worker = new URL(/* @vite-ignore */ '../sw.js', import.meta.url);
  navigator.serviceWorker.register(worker).catch(() => {
    // A private window may refuse. The site then simply needs the network.
  });
}
