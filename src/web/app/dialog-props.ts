import type { Attempt } from '../../core/attempt.ts';
import type { Session } from '../session/session.ts';
import type { Controls } from './controls.ts';

/** What every dialog is handed; each takes what it needs. */
export interface DialogProps {
  readonly controls: Controls;
  readonly session: Session;
  readonly onClose: () => void;
  readonly onReview: (attempt: Attempt) => void;
}
