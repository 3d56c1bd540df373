/** The date where the player is, as YYYY-MM-DD. Ask each time: midnight passes, and players travel. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The Line Islands, 14 hours ahead of UTC, are the first to reach each date. */
export function latestDateOnEarth(): string {
  return new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
}
