import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import type { Stored } from '../storage/database.ts';
import { readHistory, type History } from '../storage/history.ts';

/** Null while it is being read. It is read again if the table changes, as it may from another tab. */
export function useHistory(session: Session): Stored<History> | null {
  const [history, setHistory] = useState<Stored<History> | null>(null);
  useEffect(() => void readHistory(session.game.id).then(setHistory), [session.scene.value]);
  return history;
}
