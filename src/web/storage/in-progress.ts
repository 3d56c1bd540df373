import { readHistory } from './history.ts';
import { isUnfinished } from './saved-game.ts';

/** The ids of the games that have been started and not yet won. */
export async function gamesInProgress(): Promise<string[]> {
  const read = await readHistory();
  return (read.ok ? read.value.tables : []).flatMap(({ current }) => (isUnfinished(current) ? current.game : []));
}
