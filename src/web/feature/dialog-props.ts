import type { Attempt } from '../../core/play/attempt.ts';
import type { Origin, Session } from '../session/session.ts';
import type { Table } from '../table/table.ts';

/** What every dialog is handed; each takes what it needs. */
export interface DialogProps {
  readonly table: Table;
  readonly session: Session;
  readonly onClose: () => void;
  /** Is handed a past game with all of its moves made. */
  readonly onReview: (attempt: Attempt, origin?: Origin) => void;
}
