import type { Attempt } from '../../core/play/attempt.ts';
import type { Session } from '../session/session.ts';
import type { Controls } from './controls.ts';

/** What every dialog is handed; each takes what it needs. */
export interface DialogProps {
  readonly controls: Controls;
  readonly session: Session;
  readonly onClose: () => void;
  /** Is handed a past game with all of its moves made. */
  readonly onReview: (attempt: Attempt) => void;
}
