import { reach } from '../../core/play/assist.ts';
import { capitalised, pileName } from '../../wording/names.ts';
import { neighbourOf, type Direction, type Geometry } from './geometry.ts';
import { boardOf, select, sendHome, tap } from './hand.ts';
import { wordPile } from '../../wording/piles.ts';
import { shownCount } from './pile.tsx';
import type { Table } from './table.ts';

const ARROWS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** Takes one card more or fewer of the run that is held. */
function regrip(table: Table, pile: number, change: number): void {
  const selection = table.selection.peek();
  if (selection?.pile !== pile) return;
  const count = Math.min(Math.max(1, selection.count + change), reach(boardOf(table), pile));
  select(table, { pile, count, loose: false });
}

function readAloud(table: Table, pile: number): void {
  const { variant, piles } = table.position.peek();
  const words = wordPile(piles[pile], shownCount(variant, pile));
  table.say(`${capitalised(pileName(variant, pile))}, from the top: ${words}.`);
}

/** Acts on a key pressed on a pile. Returns the pile that should have the focus, or null if the key means nothing here. */
export function pressOnPile(table: Table, geometry: Geometry, pile: number, event: KeyboardEvent): number | null {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const { variant, piles } = geometry.position;
  const direction = ARROWS[event.key];
  const key = event.key.toLowerCase();
  if (event.shiftKey && (direction === 'up' || direction === 'down')) regrip(table, pile, direction === 'up' ? 1 : -1);
  else if (direction) return neighbourOf(geometry, pile, direction);
  else if (key === 'home') return variant.firstTableau;
  else if (key === 'end') return piles.length - 1;
  else if (key === 'enter' || key === ' ') tap(table, { pile });
  else if (key === 'f') sendHome(table, pile);
  else if (key === 'p') readAloud(table, pile);
  else return null;
  return pile;
}
