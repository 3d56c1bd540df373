import type { JSX } from 'preact';
import { cardName } from '../../wording/names.ts';
import type { DialogProps } from '../feature/dialog-props.ts';
import { loadDialog, type DialogView } from '../feature/dialog.ts';
import type { Mode } from '../feature/mode.ts';
import { surfacing } from '../table/marks.ts';
import type { Table } from '../table/table.ts';
import { Dialog } from '../ui/dialog.tsx';
import type { IconName } from '../ui/icon.tsx';
import { Tool } from '../ui/tool.tsx';
import './menu.css';

/** What the menu asks of the page. */
export interface MenuCommands {
  readonly mode: Mode | null;
  readonly pause: () => void;
  readonly restart: () => void;
  readonly deal: () => void;
  readonly checkMoves: () => void;
  readonly ask: () => void;
  readonly review: () => void;
  readonly showGuide: () => void;
}

/** An entry acts at once or opens a dialog. False stands for one that does not apply now. */
type Entry = false | ({ icon: IconName; name: string } & ({ act: () => void } | { open: () => Promise<DialogView> }));

function previewRotation(table: Table): void {
  const position = table.position.peek();
  const names = surfacing(position).map(([pile, index]) => cardName(position.piles[pile][index]));
  table.say(`A rotation would expose the marked cards: ${names.join(', ')}.`, { surfacing: true });
}

function thisGame(table: Table, { mode, pause, restart, checkMoves, review }: MenuCommands): Entry[] {
  const { session } = table;
  const { moves, won } = session.scene.value;
  const playing = !table.exhibit.value;
  return [
    { icon: 'pause', name: 'Pause', act: pause },
    playing && { icon: 'restart', name: 'Restart', act: restart },
    playing && !mode && !won && { icon: 'check', name: 'Check my moves', act: checkMoves },
    playing && !mode && moves.length > 0 && { icon: 'coach', name: 'Review this game', act: () => review() },
    surfacing(table.position.value).length > 0 && {
      icon: 'rotate',
      name: 'Preview a rotation',
      act: () => previewRotation(table),
    },
  ];
}

function otherGames({ session }: Table, { mode, ask }: MenuCommands): Entry[] {
  return [
    session.canBringBack.value && { icon: 'back', name: 'Bring back last game', act: () => session.bringBack() },
    !mode && {
      icon: 'redeal',
      name: 'Unfinished games',
      open: async () => (await import('../statistics/unfinished-dialog.tsx')).UnfinishedDialog,
    },
    {
      icon: 'puzzle',
      name: 'Puzzles',
      open: async () => (await import('../puzzles/puzzles-dialog.tsx')).PuzzlesDialog,
    },
    !mode && {
      icon: 'share',
      name: 'Share or open a game',
      open: async () => (await import('../sharing/share-dialog.tsx')).ShareDialog,
    },
    !mode && {
      icon: 'cards',
      name: 'Set up a position',
      open: async () => (await import('../set-up/set-up-dialog.tsx')).setUpDialog(ask),
    },
    { icon: 'home', name: 'All games', act: () => location.assign('../') },
  ];
}

function yours({ session }: Table, { mode, deal }: MenuCommands): Entry[] {
  return [
    { icon: 'settings', name: 'Settings', open: async () => (await import('./settings-dialog.tsx')).SettingsDialog },
    !mode &&
      session.game.options.length > 0 && {
        icon: 'rules',
        name: 'Rule options',
        open: async () => (await import('./rules-dialog.tsx')).rulesDialogFor(deal),
      },
    !mode && {
      icon: 'statistics',
      name: 'Statistics',
      open: async () => (await import('../statistics/statistics-dialog.tsx')).StatisticsDialog,
    },
    { icon: 'down', name: 'Backup', open: async () => (await import('../sharing/backup-dialog.tsx')).BackupDialog },
  ];
}

function help({ showGuide }: MenuCommands): Entry[] {
  return [
    { icon: 'help', name: 'How to play', act: showGuide },
    { icon: 'keyboard', name: 'Keyboard', open: async () => (await import('./keys-dialog.tsx')).KeysDialog },
    {
      icon: 'report',
      name: 'Report a problem or idea',
      open: async () => (await import('../sharing/report-dialog.tsx')).ReportDialog,
    },
  ];
}

function MenuDialog({ table, onClose, commands }: DialogProps & { commands: MenuCommands }): JSX.Element {
  const groups = {
    'This game': thisGame(table, commands),
    'Other games': otherGames(table, commands),
    'Your settings and results': yours(table, commands),
    Help: help(commands),
  };
  function choose(entry: Exclude<Entry, false>): void {
    if ('open' in entry) return loadDialog(table, entry.open);
    onClose();
    entry.act();
  }
  return (
    <Dialog title={table.session.game.title} onClose={onClose}>
      {Object.entries(groups).flatMap(([heading, entries]) => [
        <h3 key={heading} class="menu-heading">
          {heading}
        </h3>,
        <div key={`${heading} entries`} class="menu">
          {entries.map(
            (entry) =>
              entry && (
                <Tool key={entry.name} icon={entry.icon} onClick={() => choose(entry)}>
                  {entry.name}
                </Tool>
              ),
          )}
        </div>,
      ])}
    </Dialog>
  );
}

export function menuFor(commands: MenuCommands): DialogView {
  return (props) => <MenuDialog {...props} commands={commands} />;
}
