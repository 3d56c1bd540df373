import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DialogProps } from '../feature/dialog-props.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Outcome, type Told } from '../ui/outcome.tsx';
import { copyOrAdvise, saveText } from './hand-over.ts';
import { mailLink, reportText } from './report.ts';
import './sharing.css';

/** Outlives the dialog, so that closing it to look at the cards loses nothing that was typed. */
let draft = '';

export function ReportDialog({ table, session, onClose }: DialogProps): JSX.Element {
  const [words, setWords] = useState(draft);
  const [told, setTold] = useState<Told | null>(null);
  const exhibit = table.exhibit.value;
  const record = exhibit?.record ?? session.scene.value;
  const { daily } = (exhibit?.record ? exhibit.origin : session.scene.value.origin) ?? {};
  const facts = [
    `Demilune ${__VERSION__}`,
    ...(daily ? [`Daily for ${daily}`] : []),
    `Window ${innerWidth} by ${innerHeight}`,
    navigator.userAgent,
  ];
  const report = reportText(words, facts, record);
  const subject = `Demilune: ${session.game.title}`;
  const wholeMail = mailLink(__CONTACT__, subject, report);

  async function copy(done: string): Promise<void> {
    setTold(await copyOrAdvise(report, done));
  }

  function save(): void {
    setTold(saveText('demilune-report.txt', report, 'text/plain'));
  }

  function send(): void {
    if (!wholeMail) void copy('The report is too long to fill in for you, so it is copied. Paste it into the email.');
  }

  return (
    <Dialog title="Report a problem or idea" onClose={onClose}>
      <div class="sharing">
        <label class="stacked">
          What went wrong, or what would you like?
          <textarea rows={4} value={words} onInput={(event) => setWords((draft = event.currentTarget.value))} />
        </label>
        <label class="stacked">
          Your report, with this exact game
          <textarea class="record" rows={5} readOnly value={report} />
        </label>
        <p class="aside">
          {__CONTACT__
            ? `Nothing is sent until you send it yourself, to ${__CONTACT__}.`
            : 'Nothing is sent from here. Copy or save the report, and pass it to whoever runs this site.'}
        </p>
        <div class="actions">
          {__CONTACT__ && (
            <a
              class="button primary"
              href={wholeMail ?? mailLink(__CONTACT__, subject, 'Please paste your report here.') ?? undefined}
              onClick={send}
            >
              Send by email
            </a>
          )}
          <button type="button" class="button" onClick={() => void copy('The report is copied.')}>
            Copy report
          </button>
          <button type="button" class="button" onClick={save}>
            Save report
          </button>
        </div>
        <Outcome told={told} />
      </div>
    </Dialog>
  );
}
