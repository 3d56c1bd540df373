import { useEffect, useState } from 'preact/hooks';
import type { Stored } from '../storage/database.ts';
import { readHistory, type History } from '../storage/history.ts';

/** The history of one game or of all, null until it has been read. It is read again when any of `causes` changes. */
export function useHistory(game: string | undefined, ...causes: unknown[]): Stored<History> | null {
  const [history, setHistory] = useState<Stored<History> | null>(null);
  useEffect(() => {
    let wanted = true;
    void readHistory(game).then((read) => wanted && setHistory(read));
    return () => void (wanted = false);
  }, [game, ...causes]);
  return history;
}
