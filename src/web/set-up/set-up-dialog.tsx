import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unknownCard, unnamedCards } from '../../core/model/unknown.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { counted, pileName } from '../../wording/names.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import type { DialogView } from '../feature/dialog.ts';
import { Dialog } from '../ui/dialog.tsx';
import { CardField } from './card-field.tsx';
import { DraftRules, MissingCards } from './draft-details.tsx';
import { cardsToLay, finished, mayLieEitherWay, takesUnknown } from './draft.ts';
import { Editor } from './editor.ts';
import { Palette } from './palette.tsx';
import { PileList } from './pile-list.tsx';
import './set-up.css';
import { StatusLine } from './status-line.tsx';
import { storeDraft, storedDraft } from './stored-draft.ts';

function Tools({ editor }: { editor: Editor }): JSX.Element {
  const { variant } = editor.draft.value;
  const { pile } = editor.caret.value;
  const moveCaret = (by: number): void => editor.choose(pile, editor.caret.peek().index + by);
  const keys = {
    Enter: () => editor.step(1),
    ArrowDown: () => editor.step(1),
    ArrowUp: () => editor.step(-1),
    ArrowLeft: () => moveCaret(-1),
    ArrowRight: () => moveCaret(1),
    Backspace: () => editor.remove(),
  };
  const tool = (label: string, run: () => unknown): JSX.Element => (
    <button type="button" class="button" onClick={() => void run()}>
      {label}
    </button>
  );
  return (
    <div class="set-up-row">
      <CardField
        label={`Type cards for ${pileName(variant, pile)}. Enter goes to the next pile.`}
        onCard={(card) => editor.lay(card)}
        onWrong={(message) => editor.refuse(message)}
        keys={keys}
      />
      {tool('Next pile', keys.Enter)}
      {tool('Remove', keys.Backspace)}
      {tool('Undo', () => editor.undo())}
      {variant.piles.some((_, other) => takesUnknown(variant, other)) &&
        tool('Unknown card', () => editor.lay(unknownCard(0)))}
      {mayLieEitherWay(variant, variant.tableauPiles[0]) && (
        <label class="button">
          <input
            type="checkbox"
            checked={editor.faceDown.value}
            onChange={(event) => (editor.faceDown.value = event.currentTarget.checked)}
          />
          Face down
        </label>
      )}
    </div>
  );
}

function SetUp({ session, onClose, askCoach }: DialogProps & { askCoach: () => void }): JSX.Element {
  const [editor] = useState(() => new Editor(storedDraft(session.scene.peek().variant), storeDraft));
  const draft = editor.draft.value;
  const lacking = cardsToLay(draft);

  async function play(then?: () => void): Promise<void> {
    const position = finished(draft);
    if ('message' in position) {
      if (position.pile !== undefined) editor.choose(position.pile);
      else document.querySelector('.missing-cards')?.scrollIntoView({ block: 'end' });
      return editor.refuse(position.message);
    }
    onClose();
    await session.follow({ attempt: new Attempt(position) });
    then?.();
  }

  return (
    <div class="set-up-dialog">
      <Dialog title="Set up a position" onClose={onClose}>
        <div class="set-up-table">
          <DraftRules editor={editor} />
          <p>
            Choose a pile, then its cards from the most buried to the exposed one. A foundation needs only its top card.
          </p>
          <PileList editor={editor} />
          <MissingCards editor={editor} />
        </div>
        <div class="set-up-hand">
          <StatusLine
            lead={lacking > 0 ? `${counted(lacking, 'card')} to lay.` : 'Every card is laid.'}
            told={editor.told.value}
          />
          <Palette pack={draft.variant.rules.pack} left={unnamedCards(draft)} onCard={(card) => editor.lay(card)} />
          <div class="set-up-controls">
            <Tools editor={editor} />
            <div class="set-up-row">
              <button type="button" class={`button${lacking === 0 ? ' primary' : ''}`} onClick={() => void play()}>
                Play it
              </button>
              <button type="button" class="button" onClick={() => void play(askCoach)}>
                Ask the Coach
              </button>
            </div>
          </div>
        </div>
      </Dialog>
    </div>
  );
}

/** `askCoach` does what "Can I still win?" does. */
export function setUpDialog(askCoach: () => void): DialogView {
  return (props) => <SetUp {...props} askCoach={askCoach} />;
}
