import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_RECORD_BYTES, RECORD_TOO_LARGE } from '../../record/limits.ts';
import { success, type Result } from '../../core/result.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { refusalText } from '../session/address.ts';
import { linkToDaily, linkToPosition } from '../session/links.ts';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { FileButton } from './file-button.tsx';
import { readTextFile } from './read-file.ts';
import { readPasted } from './read-pasted.ts';

export function OpenRecord({ session, onClose }: Pick<DialogProps, 'session' | 'onClose'>): JSX.Element {
  const [pasted, setPasted] = useState('');
  const [told, setTold] = useState<Told | null>(null);

  async function open(what: string, text: Result<string>): Promise<void> {
    const read = text.ok ? await readPasted(text.value) : text;
    if (!read.ok) return setTold({ text: refusalText(what, read.error), failed: true });
    const { attempt, origin } = read.value;
    const { game } = attempt.variant;
    onClose();
    if (game.id === session.game.id) session.begin(attempt, origin);
    else location.assign(origin?.daily ? linkToDaily(game, origin.daily) : linkToPosition(attempt.record));
  }

  async function openFile(file: File): Promise<void> {
    await open('This file', await readTextFile(file, MOST_RECORD_BYTES, RECORD_TOO_LARGE));
  }

  function openPasted(): void {
    if (pasted.trim() === '') setTold({ text: 'Paste a record or a link into the box first.', failed: true });
    else void open('This text', success(pasted));
  }

  return (
    <section>
      <h3>Open a game</h3>
      <label class="stacked">
        Paste a record or a link
        <textarea
          class="record"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button type="button" class="button" onClick={openPasted}>
          Open pasted text
        </button>
        <FileButton label="Open a file…" onFile={(file) => void openFile(file)} />
      </div>
      <Outcome told={told} />
    </section>
  );
}
