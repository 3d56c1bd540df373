import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import type { Stored } from '../storage/database.ts';
import { readHistory, type History } from '../storage/history.ts';

/**
 * The history of one game or of all, null until it has been read. It is read again when the table changes, as it may
 * from another tab, and when `edition` does.
 */
export function useHistory(session: Session, game?: string, edition = 0): Stored<History> | null {
  const [history, setHistory] = useState<Stored<History> | null>(null);
  useEffect(() => {
    let wanted = true;
    void readHistory(game).then((read) => wanted && setHistory(read));
    return () => void (wanted = false);
  }, [session.scene.value, game, edition]);
  return history;
}
