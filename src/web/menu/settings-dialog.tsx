import type { JSX } from 'preact';
import type { DialogProps } from '../feature/dialog-props.ts';
import { hasTraditionalTable } from '../layout/traditional.ts';
import type { Settings } from '../storage/setting-values.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choices } from './choices.tsx';
import './menu.css';

type Switchable = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function Switch({ name, label, note }: { name: Switchable; label: string; note?: string }): JSX.Element {
  return (
    <label class="field switch">
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </label>
  );
}

export function SettingsDialog({ session, onClose }: DialogProps): JSX.Element {
  const { theme, table, faces, back, animation, deals } = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <h3>Seeing</h3>
      {hasTraditionalTable(session.scene.value.variant) && (
        <Choices
          legend="Piles"
          choices={[
            ['columns', 'Columns'],
            ['traditional', 'Traditional Crescent'],
          ]}
          chosen={table}
          onChoose={(value) => changeSettings({ table: value })}
        />
      )}
      <Choices
        legend="Table"
        choices={[
          ['felt', 'Green felt'],
          ['midnight', 'Dark'],
          ['linen', 'Light'],
          ['contrast', 'High contrast'],
        ]}
        chosen={theme}
        onChoose={(value) => changeSettings({ theme: value })}
      />
      <Choices
        legend="Card faces"
        choices={[
          ['large', 'Large print'],
          ['traditional', 'Traditional, with pips'],
        ]}
        chosen={faces}
        onChoose={(value) => changeSettings({ faces: value })}
      />
      <Choices
        legend="Card backs"
        choices={[
          ['moon', 'Moon'],
          ['stars', 'Stars'],
          ['lattice', 'Lattice'],
          ['waves', 'Waves'],
        ]}
        picture={(value) => <span class="card back swatch" data-back={value} />}
        chosen={back}
        onChoose={(value) => changeSettings({ back: value })}
      />
      <Switch name="largeCards" label="Large cards" note="The table may scroll sideways." />
      <Switch name="fourColours" label="Four colours" note="Blue Clubs and orange Diamonds." />
      <Switch name="clock" label="Show the clock" />
      <Choices
        legend="Animation"
        choices={[
          ['off', 'Off'],
          ['fast', 'Fast'],
          ['normal', 'Normal'],
          ['slow', 'Slow'],
        ]}
        chosen={animation}
        onChoose={(value) => changeSettings({ animation: value })}
      />
      <h3>Playing</h3>
      <Switch name="oneTap" label="One-tap moves" note="A tapped card goes straight to a place that takes it." />
      <Switch name="autoMove" label="Auto-move" note="Cards go to the foundations when that cannot cost the game." />
      <Switch
        name="pointers"
        label="Show twins and needed cards"
        note="Point at a card or hold it: its twin turns violet, and the cards needed next turn blue."
      />
      <Switch name="leftHanded" label="Left-handed layout" />
      <Switch name="sounds" label="Soft sounds" />
      <h3>The Coach</h3>
      <Switch name="liveCoach" label="Say after every move whether I can still win" />
      <Choices
        legend="Winnable deals only"
        choices={[
          ['any', 'Off: any shuffle'],
          ['easy', 'Easy'],
          ['medium', 'Medium'],
          ['hard', 'Hard'],
        ]}
        chosen={deals}
        onChoose={(value) => changeSettings({ deals: value })}
      />
    </Dialog>
  );
}
