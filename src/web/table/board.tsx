import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { dealtBase, type Position } from '../../core/model/position.ts';
import { isFoundation } from '../../core/rules/variant.ts';
import { rankName } from '../../wording/names.ts';
import type { Label } from '../layout/boxes.ts';
import type { Layout } from '../layout/lay-out.ts';
import { NOT_LOADED } from '../storage/format.ts';
import { settings } from '../storage/settings.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { afterPaint } from './after-paint.ts';
import './draw/board.css';
import { Painter } from './draw/painter.ts';
import { unmarked } from './draw/pile-marks.ts';
import { geometryOf } from './geometry.ts';
import { Inbox } from './input/inbox.ts';
import type { Pointer } from './input/pointer.ts';
import type { Table } from './table.ts';

const loadInteraction = (): Promise<typeof import('./interaction.ts')> => import('./interaction.ts');

/** Where the deal chooses the rank that starts the foundations, their label says it for the whole game. */
function labelText({ text, pile }: Label, position: Position): string {
  const base = isFoundation(position.variant, pile) ? dealtBase(position) : 0;
  return base > 0 ? `Base rank: ${rankName(base)}` : text;
}

/** The felt and everything on it. The piles are the painter's, and Preact leaves their element alone. */
export function BoardView({ table, layout }: { table: Table; layout: Layout }): JSX.Element {
  const position = table.position.value;
  const root = useRef<HTMLDivElement>(null);
  const piles = useRef<HTMLDivElement>(null);
  const parts = useRef<{ painter: Painter; inbox: Inbox; pointer?: Pointer } | null>(null);
  const notes = useSignal<readonly string[]>([]);
  const [painted, setPainted] = useState(false);
  const interaction = useLoaded(painted ? loadInteraction : null, () => table.say(NOT_LOADED));
  const geometry = useMemo(() => geometryOf(position, layout), [position, layout]);
  const marks = interaction?.marksOf(table, notes.value) ?? position.piles.map(unmarked);
  const { fourColours, faces } = settings.value;
  const won = table.state.value === 'won' && !table.exhibit.value;

  useLayoutEffect(() => afterPaint(() => setPainted(true)), []);
  useLayoutEffect(() => {
    if (!root.current || !piles.current) return;
    parts.current ??= { painter: new Painter(table, piles.current, geometry), inbox: new Inbox(root.current) };
    const { painter, inbox } = parts.current;
    painter.draw(geometry, marks, { fourColours, faces });
    parts.current.pointer ??= interaction?.connect(table, root.current, painter, inbox);
    parts.current.pointer?.checkDrag();
  });

  const finishDeal = (): void => parts.current?.painter.finishDeal();
  const labels = useMemo(
    () =>
      layout.labels.map((label) => {
        const { x, y, width, height } = label;
        const style = { left: `${x + width / 2}px`, top: `${y}px`, lineHeight: `${height - 2}px` };
        return (
          <span key={label.text} class="board-label" aria-hidden="true" style={style}>
            {labelText(label, position)}
          </span>
        );
      }),
    [layout, dealtBase(position)],
  );
  return (
    <div
      ref={root}
      class={`board${won ? ' won' : ''}${table.celebrating.value ? ' celebrating' : ''}`}
      role="application"
      aria-label={`${position.variant.game.title} table. Arrow keys move between piles, Enter picks up and puts down, question mark lists the keys.`}
      data-board=""
      data-state={table.state.value}
      data-paused={table.paused.value ? '' : undefined}
      style={{ width: `${layout.width}px`, height: `${layout.height}px`, '--unit': `${layout.card.width}px` }}
      onPointerDown={finishDeal}
      onKeyDown={finishDeal}
    >
      <div class="labels">{labels}</div>
      <div ref={piles} class="piles" />
      {interaction && parts.current && (
        <interaction.Overlays table={table} geometry={geometry} cards={parts.current.painter.cards} notes={notes} />
      )}
    </div>
  );
}
