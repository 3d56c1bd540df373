import type { JSX } from 'preact';
import type { DialogProps } from '../app/dialog-props.ts';
import { showRulesFor } from '../pages/guide/show-rules.ts';
import { changeSettings, nextVariant, settings } from '../storage/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choices } from './choices.tsx';

export function RulesDialog({ controls, session: { game }, onClose }: DialogProps): JSX.Element {
  const stored = settings.value.options;
  const { options } = nextVariant(game);

  function choose(name: string, value: string): void {
    const chosen = { ...options, [name]: value };
    changeSettings({ options: { ...stored, [game.id]: chosen } });
    showRulesFor(chosen);
  }

  function dealNow(): void {
    onClose();
    controls.deal();
  }

  return (
    <Dialog title="Rule options" onClose={onClose}>
      <p>These apply from the next deal. The game on the table keeps its rules, and the Daily has the standard ones.</p>
      {game.options.map(({ name, label, values }) => (
        <Choices
          key={name}
          legend={`${label} (${name})`}
          choices={values.map((choice) => [choice.value, choice.label] as const)}
          chosen={options[name]}
          onChoose={(value) => choose(name, value)}
        />
      ))}
      <button type="button" class="button primary" onClick={dealNow}>
        Deal with these rules
      </button>
    </Dialog>
  );
}
