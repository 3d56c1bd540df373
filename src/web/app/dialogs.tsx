import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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

const LOADERS = {
  menu: async () => (await import('../menu/menu-dialog.tsx')).MenuDialog,
  settings: async () => (await import('../menu/settings-dialog.tsx')).SettingsDialog,
  rules: async () => (await import('../menu/rules-dialog.tsx')).RulesDialog,
  keys: async () => (await import('../menu/keys-dialog.tsx')).KeysDialog,
  calendar: async () => (await import('../calendar/calendar-dialog.tsx')).CalendarDialog,
  statistics: async () => (await import('../statistics/statistics-dialog.tsx')).StatisticsDialog,
  share: async () => (await import('../sharing/share-dialog.tsx')).ShareDialog,
  backup: async () => (await import('../sharing/backup-dialog.tsx')).BackupDialog,
  report: async () => (await import('../sharing/report-dialog.tsx')).ReportDialog,
};

export type DialogName = keyof typeof LOADERS;

/** The open dialog, fetched when it is first asked for. */
export function Dialogs({ controls }: { controls: Controls }): JSX.Element | null {
  const name = controls.dialog.value;
  const [loaded, setLoaded] = useState<{ name: DialogName; View: ComponentType<DialogProps> } | null>(null);
  const close = (): void => void (controls.dialog.value = null);

  useEffect(() => {
    if (!name) return;
    LOADERS[name]().then(
      (View) => controls.dialog.peek() === name && setLoaded({ name, View }),
      () => {
        close();
        controls.unreachable('That window');
      },
    );
  }, [name]);

  if (!name || loaded?.name !== name) return null;
  return (
    <loaded.View
      controls={controls}
      session={controls.table.session}
      onClose={close}
      onReview={(attempt) => controls.review(attempt)}
    />
  );
}
