import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatRecord } from '../../record/format.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { linkToDeal, linkToPosition } from '../session/links.ts';
import type { Session } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { copyOrAdvise, copyText, saveText } from './hand-over.ts';
import { OpenRecord } from './open-record.tsx';
import './sharing.css';

export function ShareDialog({ session, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Share or open a game" onClose={onClose}>
      <div class="sharing">
        <Links session={session} />
        <Record session={session} />
        <OpenRecord session={session} onClose={onClose} />
      </div>
    </Dialog>
  );
}

function Links({ session }: { session: Session }): JSX.Element {
  const [shown, setShown] = useState<{ link: string; told: Told } | null>(null);
  const { attempt } = session.scene.value;

  async function copy(link: string, what: string): Promise<void> {
    const told = (await copyText(link))
      ? { text: `The link to this ${what} is copied. Paste it into a message.` }
      : { text: 'The browser would not copy the link. Select it below and copy it yourself.', failed: true };
    setShown({ link, told });
  }

  return (
    <section>
      <h3>Send a link</h3>
      <p>A link to the deal gives the same cards from the start. A link to the position includes your moves.</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => void copy(linkToDeal(attempt.record), 'deal')}>
          Copy link to this deal
        </button>
        <button type="button" class="button" onClick={() => void copy(linkToPosition(attempt.record), 'position')}>
          Copy link to this position
        </button>
      </div>
      <Outcome told={shown?.told ?? null} />
      {shown && (
        <input aria-label="Link" readOnly value={shown.link} onFocus={(event) => event.currentTarget.select()} />
      )}
    </section>
  );
}

function Record({ session }: { session: Session }): JSX.Element {
  const [told, setTold] = useState<Told | null>(null);
  const { attempt } = session.scene.value;

  function save(): void {
    const name = `${session.game.id}-${attempt.deal ?? 'position'}.txt`;
    setTold(saveText(name, formatRecord(attempt.record), 'text/plain'));
  }

  async function copy(): Promise<void> {
    setTold(await copyOrAdvise(formatRecord(attempt.record), 'The record is copied.'));
  }

  return (
    <section>
      <h3>Keep a record</h3>
      <p>A record is a short text that holds the deal and every move.</p>
      <div class="actions">
        <button type="button" class="button" onClick={save}>
          Save record
        </button>
        <button type="button" class="button" onClick={() => void copy()}>
          Copy record
        </button>
      </div>
      <Outcome told={told} />
    </section>
  );
}
