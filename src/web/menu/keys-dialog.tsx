import type { JSX } from 'preact';
import { allowsSupermoves } from '../../core/play/supermove.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { Dialog } from '../ui/dialog.tsx';
import './menu.css';

export function KeysDialog({ session, onClose }: DialogProps): JSX.Element {
  const { variant } = session.scene.value;
  const { stock, rotations, tableau, cells, foundationMoves } = variant.rules;
  const rows: [keys: string[], effect: string, applies?: boolean][] = [
    [['Tab'], 'Go to the table, and on to the buttons'],
    [['←', '→', '↑', '↓'], 'Go to the next pile'],
    [['Home', 'End'], 'Go to the first or last pile'],
    [['Enter', 'Space'], 'Pick up or put down'],
    [['Shift+↑', 'Shift+↓'], 'Hold more or fewer cards', tableau.take !== 'exposed' || allowsSupermoves(variant)],
    [['T'], 'Go to the next place that takes the held card'],
    [['Esc'], 'Put the card back, or clear the arrows'],
    [['F'], `Send the card to a foundation${cells > 0 ? ', or else to a cell' : ''}`, foundationMoves !== 'collect'],
    [['P'], 'Read out the whole pile'],
    [['D'], 'Draw from the stock', stock !== null],
    [['R'], 'Rotate the piles', rotations > 0],
    [['U', 'Ctrl+Z'], 'Undo'],
    [['Y', 'Ctrl+Y'], 'Redo'],
    [['H'], 'Hint; again for the next best move'],
    [['C'], 'Ask the Coach whether you can still win'],
    [['N'], 'New deal'],
    [['?'], 'This list'],
  ];
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <table class="keys">
        <tbody>
          {rows
            .filter(([, , applies = true]) => applies)
            .map(([keys, effect]) => (
              <tr key={effect}>
                <th scope="row">{keys.flatMap((key) => [<kbd key={key}>{key}</kbd>, ' '])}</th>
                <td>{effect}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p>Letters work while the focus is on the table or its buttons. On a Mac, use ⌘ for Ctrl.</p>
    </Dialog>
  );
}
