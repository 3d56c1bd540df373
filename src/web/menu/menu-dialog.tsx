import type { JSX } from 'preact';
import { cardName } from '../../wording/names.ts';
import type { DialogName } from '../app/controls.ts';
import type { DialogProps } from '../app/dialog-props.ts';
import { fullScreen, toggleFullScreen } from '../app/full-screen.ts';
import { Tool } from '../app/tool.tsx';
import { surfacing } from '../table/marks.ts';
import type { Table } from '../table/table.ts';
import { Dialog } from '../ui/dialog.tsx';
import type { IconName } from '../ui/icon.tsx';
import './menu.css';

function previewRotation(table: Table): void {
  const position = table.position.peek();
  const names = surfacing(position).map(([pile, index]) => cardName(position.piles[pile][index]));
  table.say(`The marked cards are those that a rotation would expose: ${names.join(', ')}.`, { surfacing: true });
}

function showGuide(): void {
  if (fullScreen.peek()) toggleFullScreen();
  // Once the dialog has closed and handed the focus back, which would scroll to the table again.
  setTimeout(() => {
    const guide = document.getElementById('guide');
    guide?.setAttribute('tabindex', '-1');
    guide?.focus({ preventScroll: true });
    guide?.scrollIntoView();
  });
}

export function MenuDialog({ controls, session, onClose }: DialogProps): JSX.Element {
  const { table } = controls;
  const { attempt, position } = session.scene.value;
  const item = (icon: IconName, name: string, action: DialogName | (() => void)): JSX.Element => {
    const choose = (): void => {
      if (typeof action === 'string') return controls.open(action);
      onClose();
      action();
    };
    return (
      <Tool icon={icon} onClick={choose}>
        {name}
      </Tool>
    );
  };
  return (
    <Dialog title={session.game.title} onClose={onClose}>
      <div class="menu">
        {item('restart', 'Restart', controls.restart)}
        {session.canBringBack.value && item('back', 'Bring back last game', () => session.bringBack())}
        {surfacing(position).length > 0 && item('rotate', 'Preview a rotation', () => previewRotation(table))}
        {attempt.moves.length > 0 && item('coach', 'Review this game', () => controls.review())}
        {item('help', 'How to play', showGuide)}
        {session.game.options.length > 0 && item('check', 'Rule options', 'rules')}
        {item('settings', 'Settings', 'settings')}
        {item('statistics', 'Statistics', 'statistics')}
        {item('share', 'Share or open a game', 'share')}
        {item('down', 'Backup', 'backup')}
        {item('keyboard', 'Keyboard', 'keys')}
        {item('report', 'Report a problem or idea', 'report')}
        {item('home', 'All games', () => location.assign('../'))}
      </div>
    </Dialog>
  );
}
