import type { ComponentType, JSX } from 'preact';
import type { Controls, DialogName } from './controls.ts';
import type { DialogProps } from './dialog-props.ts';
import { useLoaded } from '../ui/use-loaded.ts';

const LOADERS: Readonly<Record<DialogName, () => Promise<ComponentType<DialogProps>>>> = {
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

/** The open dialog, fetched when it is first asked for. */
export function Dialogs({ controls }: { controls: Controls }): JSX.Element | null {
  const name = controls.dialog.value;
  const close = (): void => void (controls.dialog.value = null);
  const View = useLoaded(name && LOADERS[name], () => {
    close();
    controls.unreachable('That window');
  });
  return (
    View && (
      <View
        controls={controls}
        table={controls.table}
        session={controls.table.session}
        onClose={close}
        onReview={(attempt) => controls.review(attempt)}
      />
    )
  );
}
