/** The date where the player is, as YYYY-MM-DD. Ask each time: midnight passes, and players travel. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
