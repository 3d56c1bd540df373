import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecord } from '../../core/play/game-record.ts';
import { formatRecord } from '../../record/format.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { linkToDeal, linkToPosition } from '../session/links.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { copyOrAdvise, copyText, saveText } from './hand-over.ts';
import { OpenRecord } from './open-record.tsx';
import './sharing.css';

export function ShareDialog({ table, session, onClose }: DialogProps): JSX.Element {
  // During Review, the game on the table is not the one in progress.
  const shown = table.exhibit.value?.record ?? session.scene.value;
  return (
    <Dialog title="Share or open a game" onClose={onClose}>
      <div class="sharing">
        <Links shown={shown} />
        <Record shown={shown} />
        <OpenRecord table={table} session={session} onClose={onClose} />
      </div>
    </Dialog>
  );
}

function Links({ shown }: { shown: GameRecord }): JSX.Element {
  const [copied, setCopied] = useState<{ link: string; told: Told } | null>(null);

  async function copy(link: string, what: string): Promise<void> {
    const told = (await copyText(link))
      ? { text: `The link to this ${what} is copied. Paste it into a message.` }
      : { text: 'The browser would not copy the link. Select it below and copy it yourself.', failed: true };
    setCopied({ link, told });
  }

  return (
    <section>
      <h3>Send a link</h3>
      <p>A link to the deal gives the same cards from the start. A link to the position includes your moves.</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => void copy(linkToDeal(shown), 'deal')}>
          Copy link to this deal
        </button>
        <button type="button" class="button" onClick={() => void copy(linkToPosition(shown), 'position')}>
          Copy link to this position
        </button>
      </div>
      <Outcome told={copied?.told ?? null} />
      {copied && (
        <input aria-label="Link" readOnly value={copied.link} onFocus={(event) => event.currentTarget.select()} />
      )}
    </section>
  );
}

function Record({ shown }: { shown: GameRecord }): JSX.Element {
  const [told, setTold] = useState<Told | null>(null);

  function save(): void {
    const name = `${shown.start.variant.game.id}-${shown.deal ?? 'position'}.txt`;
    setTold(saveText(name, formatRecord(shown), 'text/plain'));
  }

  async function copy(): Promise<void> {
    setTold(await copyOrAdvise(formatRecord(shown), 'The record is copied.'));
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
