import type { JSX } from 'preact';
import type { Stored } from '../storage/database.ts';
import { TROUBLE_TEXT } from '../storage/format.ts';
import type { History } from '../storage/history.ts';
import { Outcome } from '../ui/outcome.tsx';

export function HistoryTrouble({ history }: { history: Stored<History> | null }): JSX.Element | null {
  return history?.trouble ? <Outcome told={{ text: TROUBLE_TEXT[history.trouble], failed: true }} /> : null;
}
