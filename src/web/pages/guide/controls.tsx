import type { JSX } from 'preact';
import { allowsSupermoves } from '../../../core/play/supermove.ts';
import { hasEndlessStock, type Variant } from '../../../core/rules/variant.ts';

/** A name and what it does; false where the game has no such thing. */
type Control = readonly [name: string, text: string] | false;

function cardControls(variant: Variant): Control[] {
  const { stock, tableau, foundationMoves, cells } = variant.rules;
  const turnOver = hasEndlessStock(variant) ? ' When it is empty, tap its place to turn the waste over.' : '';
  return [
    [
      'Move a card',
      'Tap or click it, then its destination. Choose the same card again to cancel. You can also drag, by mouse or finger. The message below the board explains each move or refusal.',
    ],
    tableau.run !== null && ['Move a run', 'Choose the card that heads it, and the cards on it come too.'],
    tableau.take === 'face-up' && ['Move several cards', 'Choose any face-up card, and all that lie on it come too.'],
    allowsSupermoves(variant) && [
      'Move a run',
      `Choose the card that heads it. If there are enough empty ${cells > 0 ? 'cells and ' : ''}piles, the run goes through them in one gesture.`,
    ],
    foundationMoves !== 'collect' && [
      'Send a card home',
      `With a mouse, a double click or right click sends it to a foundation${cells > 0 ? ', or else to an empty cell' : ''}.`,
    ],
    stock !== null && [stock.to === 'waste' ? 'Draw' : 'Deal', `Tap or click the stock.${turnOver}`],
    ['See a tall pile', 'Hold or point at a squeezed pile to see it whole.'],
    [
      'Keyboard',
      'The arrow keys go between piles. Enter or Space picks up and puts down, Escape cancels, and the question mark lists every shortcut.',
    ],
  ];
}

function buttons({ rules }: Variant): Control[] {
  return [
    ['Undo, Redo', 'Step back and forward, as far as you like.'],
    ['Hint', 'Draws a useful move and says why; press again for the next best. It never peeks at hidden cards.'],
    rules.rotations > 0 && ['Rotate piles', 'Makes a rotation, and shows how many remain.'],
    ['Can I still win?', 'Asks the Coach, which looks at every card and can show you a winning move.'],
    [
      'New, Daily',
      'New deals a fresh shuffle. Daily is today’s deal, the same for everyone. The game that you leave can be resumed from the Menu.',
    ],
    ['Calendar', 'Shows the Dailies that you have won, and opens past ones.'],
    ['Full Screen', 'Gives the board the whole screen.'],
    ['Menu', 'Holds Pause, Restart, Check my moves, Settings, Statistics, Backup and more.'],
  ];
}

function ControlList({ heading, controls }: { heading: string; controls: readonly Control[] }): JSX.Element {
  return (
    <div>
      <h3>{heading}</h3>
      <dl>
        {controls
          .filter((control) => control !== false)
          .map(([name, text]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

export function Controls({ variant }: { variant: Variant }): JSX.Element {
  return (
    <div class="guide-columns">
      <ControlList heading="On the table" controls={cardControls(variant)} />
      <ControlList heading="Buttons" controls={buttons(variant)} />
    </div>
  );
}
