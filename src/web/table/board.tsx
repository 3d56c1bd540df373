import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../../core/model/board.ts';
import { pileNamed } from '../../core/rules/variant.ts';
import { fan } from '../layout/fan.ts';
import type { Layout } from '../layout/lay-out.ts';
import type { Happening } from '../session/session.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { Animator } from './animate.ts';
import './board.css';
import { dealingFlights, flightsBetween, type Flight } from './flights.ts';
import type { Geometry } from './geometry.ts';
import { pressOnPile } from './keyboard.ts';
import { marksOf } from './marks.ts';
import { Pile } from './pile.tsx';
import { Pointer } from './pointer.ts';
import type { Table } from './table.ts';

const NEW_CARDS: readonly Happening['kind'][] = ['dealt', 'brought-back', 'other-tab', 'resumed'];

function flightsFor(table: Table, before: Geometry | null, after: Geometry): Flight[] {
  if (!before || before.position === after.position || before.position.variant !== after.position.variant) return [];
  const { happening } = table.session.scene.peek();
  if (table.exhibit.peek()) return flightsBetween(before, after, []);
  if (NEW_CARDS.includes(happening.kind)) return happening.kind === 'dealt' ? dealingFlights(after) : [];
  return flightsBetween(before, after, 'changes' in happening ? happening.changes : []);
}

const loadMagnifier = (): Promise<typeof import('./magnifier.tsx')> => import('./magnifier.tsx');

/** The pile being looked at, if it is squeezed. The magnifier is fetched once any pile is. */
function Magnified({ table, geometry }: { table: Table; geometry: Geometry }): JSX.Element | null {
  const magnifier = useLoaded(geometry.fans.some(({ squeezed }) => squeezed) ? loadMagnifier : null, () => undefined);
  const pile = table.inspected.value?.pile;
  if (!magnifier || pile === undefined || !geometry.fans.at(pile)?.squeezed) return null;
  return <magnifier.Magnifier pile={pile} geometry={geometry} />;
}

/** The felt and everything on it. */
export function BoardView({ table, layout }: { table: Table; layout: Layout }): JSX.Element {
  const position = table.position.value;
  const { variant, piles } = position;
  const root = useRef<HTMLDivElement>(null);
  const drawn = useRef<Geometry | null>(null);
  const pointer = useRef<Pointer | null>(null);
  const animator = useMemo(() => new Animator(), []);
  const [tabStop, setTabStop] = useState(variant.firstTableau);
  const board = useMemo(() => new Board(position), [position]);
  const [geometry, flights] = useMemo(() => {
    const next = { position, layout, fans: layout.places.map((place) => fan(variant, place, piles[place.pile])) };
    return [next, flightsFor(table, drawn.current, next)] as const;
  }, [position, layout]);

  useLayoutEffect(() => {
    if (!root.current) return;
    const sameCards = drawn.current?.position === position;
    drawn.current = geometry;
    const input = (pointer.current ??= new Pointer(table, root.current, () => drawn.current ?? geometry));
    input.boardChanged();
    const { landed } = input;
    input.landed = null;
    // A row that opens beneath the board as the game is won must not cut the last flights short.
    if (!sameCards) animator.stop();
    animator.fly(root.current, geometry, flights, ({ beat, altitude }) =>
      landed && beat === 0 && altitude > 0 ? landed.offset : null,
    );
  }, [geometry]);

  function pileOf({ target }: Event): number {
    return pileNamed(variant, (target as HTMLElement).dataset.slot ?? '');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = pileOf(event) < 0 ? null : pressOnPile(table, geometry, pileOf(event), event);
    if (next === null) return;
    event.preventDefault();
    root.current?.querySelector<HTMLElement>(`[data-slot="${variant.piles[next].name}"]`)?.focus();
  }

  function onFocusIn(event: FocusEvent): void {
    if (pileOf(event) < 0 || !(event.target as HTMLElement).matches(':focus-visible')) return;
    setTabStop(pileOf(event));
    table.inspected.value = { pile: pileOf(event) };
  }

  const marks = marksOf(table);
  const incoming = piles.map(() => 0);
  for (const { pile, altitude } of flights) if (altitude > 0) incoming[pile]++;
  return (
    <div
      ref={root}
      class="board"
      role="application"
      aria-label={`${variant.game.title} table. Arrow keys move between piles, Enter picks up and puts down, question mark lists the keys.`}
      data-board=""
      data-state={table.state.value}
      style={{ width: `${layout.width}px`, height: `${layout.height}px`, '--unit': `${layout.card.width}px` }}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
      onFocusOut={() => (table.inspected.value = null)}
    >
      {layout.labels.map(({ text, x, y, width, height }) => (
        <span
          key={text}
          class="board-label"
          aria-hidden="true"
          style={{ left: `${x + width / 2}px`, top: `${y}px`, lineHeight: `${height - 2}px` }}
        >
          {text}
        </span>
      ))}
      {layout.places.map((place, pile) => (
        <Pile
          key={pile}
          board={board}
          cards={piles[pile]}
          place={place}
          fan={geometry.fans[pile]}
          marks={marks[pile]}
          incoming={incoming[pile]}
          tabStop={pile === tabStop}
        />
      ))}
      <Magnified table={table} geometry={geometry} />
    </div>
  );
}
