import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, listed } from '../../wording/names.ts';
import { refusalText } from '../session/address.ts';
import type { DialogProps } from '../app/dialog-props.ts';
import { today } from '../session/today.ts';
import { exportBackup, importBackup, type Gained } from '../storage/backup.ts';
import { NOT_LOADED, type Trouble } from '../storage/format.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { FileButton } from './file-button.tsx';
import { saveText } from './hand-over.ts';
import { readBackup } from './read-backup.ts';
import './sharing.css';

export function BackupDialog({ onClose }: DialogProps): JSX.Element {
  const [saved, setSaved] = useState<Told | null>(null);
  const [imported, setImported] = useState<Told | null>(null);
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted, () => undefined), []);

  function open(file: File): void {
    setImported({ text: 'Checking the backup…' });
    importFile(file).then(setImported, () => setImported({ text: NOT_LOADED, failed: true }));
  }

  return (
    <Dialog title="Backup" onClose={onClose}>
      <div class="sharing">
        <section>
          <h3>Keep a copy</h3>
          <p>Your games, statistics and settings are kept in this browser only. One backup file holds them all.</p>
          <p class="aside">
            {persisted
              ? 'This browser has agreed to keep them until you clear its data.'
              : 'A browser may clear them if you stay away for long or it runs short of room.'}
          </p>
          <div class="actions">
            <button type="button" class="button primary" onClick={() => void saveFile().then(setSaved)}>
              Save a backup
            </button>
          </div>
          <Outcome told={saved} />
        </section>
        <section>
          <h3>Bring a copy here</h3>
          <p>The games in a backup are added to those already here. Importing the same file twice does no harm.</p>
          <div class="actions">
            <FileButton label="Import a backup…" onFile={open} />
          </div>
          <Outcome told={imported} />
        </section>
      </div>
    </Dialog>
  );
}

function causeOf(trouble: Trouble): string {
  if (trouble === 'full') return 'storage on this device is full.';
  if (trouble !== 'newer') return 'this browser is blocking storage.';
  return 'your saved data comes from a newer version of Demilune. Reload the page to update.';
}

async function saveFile(): Promise<Told> {
  const backup = await exportBackup();
  // A backup that left out what it could not understand would be trusted, and should not be.
  if (!backup.ok || backup.trouble === 'newer') {
    return { text: `No backup was made, because ${causeOf(backup.trouble ?? 'newer')}`, failed: true };
  }
  return saveText(`demilune-backup-${today()}.json`, backup.value, 'application/json');
}

async function importFile(file: File): Promise<Told> {
  const read = await readBackup(file);
  if (!read.ok) return { text: `${refusalText('This file', read.error)} Nothing was changed.`, failed: true };
  const gained = await importBackup(read.value.backup);
  if (!gained.ok) return { text: `Nothing was imported, because ${causeOf(gained.trouble)}`, failed: true };
  const { damaged } = read.value;
  const leftOut = damaged > 0 ? ` Left out ${counted(damaged, 'damaged part')} of the file.` : '';
  return { text: gainedText(gained.value) + leftOut, failed: damaged > 0 };
}

function gainedText({ games, tables, settings }: Gained): string {
  const parts = [
    games > 0 && counted(games, 'game'),
    tables > 0 && 'where you left off',
    settings && 'your settings',
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Imported ${listed(parts, 'and')}.` : 'There was nothing new in this backup.';
}
