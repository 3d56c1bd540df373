import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { arrange } from '../layout/choose.ts';
import { layOut } from '../layout/lay-out.ts';
import { settings } from '../storage/settings.ts';
import { BoardView } from './board.tsx';
import type { Table } from './table.ts';

interface Room {
  readonly width: number;
  /** With the tray and without it. Cards are sized for the whole, so that they keep their size when the tray opens. */
  readonly whole: number;
  readonly height: number;
}

interface StageProps {
  readonly table: Table;
  /** Shown over the board. */
  readonly overlay: ComponentChildren;
  /** Shown beneath the board, at the piles' expense. */
  readonly children: ComponentChildren;
}

/** The part of the window that is left for the board, and the board fitted to it. */
export function Stage({ table, overlay, children }: StageProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room | null>(null);
  const { variant } = table.position.value;
  const { largeCards, leftHanded } = settings.value;

  useLayoutEffect(() => {
    const [outer, inner] = [stage.current, felt.current];
    if (!outer || !inner) return undefined;
    const measure = (): void =>
      setRoom({ width: outer.clientWidth, whole: outer.clientHeight, height: inner.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(outer);
    observer.observe(inner);
    measure();
    return () => observer.disconnect();
  }, []);

  const arrangement = useMemo(
    () => room && arrange(variant, { width: room.width, height: room.whole }, { largeCards, leftHanded }),
    [variant, room?.width, room?.whole, largeCards, leftHanded],
  );
  const layout = useMemo(
    () => room && arrangement && layOut(variant, arrangement, room.height),
    [arrangement, room?.height],
  );
  return (
    <div ref={stage} class="stage">
      <div ref={felt} class={room && layout && layout.width > room.width ? 'felt scrolls' : 'felt'}>
        {layout && <BoardView table={table} layout={layout} />}
      </div>
      {overlay}
      <div class="tray">{children}</div>
    </div>
  );
}
