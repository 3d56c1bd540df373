import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatMove } from '../../../core/model/move.ts';
import { clamp, type Point, type Size } from '../../layout/boxes.ts';
import type { Arrow } from '../advice.ts';
import type { Geometry } from '../geometry.ts';
import { routesOf, type Route } from './routes.ts';

/** Where along an arrow its tag is tried, until it is clear of the others. */
const TAG_PLACES = [0.42, 0.62, 0.25, 0.75, 0.12];

type Curve = readonly [from: Point, control: Point, to: Point];

function along([from, control, to]: Curve, share: number): Point {
  const mix = (a: number, b: number, c: number): number =>
    (1 - share) ** 2 * a + 2 * share * (1 - share) * b + share ** 2 * c;
  return { x: mix(from.x, control.x, to.x), y: mix(from.y, control.y, to.y) };
}

/** Advice bows one way and the move played the other, so that two arrows between the same cards never coincide. */
function curveOf({ from, to }: NonNullable<Route['ends']>, played: boolean, board: Size): Curve {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.max(1, Math.hypot(across, down));
  const bow = (Math.min(length * 0.22, 70) / length) * (across < 0 ? -1 : 1) * (played ? -1 : 1);
  const x = clamp(0, (from.x + to.x) / 2 - down * bow, board.width);
  return [from, { x, y: clamp(0, (from.y + to.y) / 2 + across * bow, board.height) }, to];
}

function Shaft({ curve, weight }: { curve: Curve; weight: number }): JSX.Element {
  const [from, control, to] = curve;
  const angle = Math.atan2(to.y - control.y, to.x - control.x);
  const head = weight * 3.2;
  const end = { x: to.x - Math.cos(angle) * head * 0.9, y: to.y - Math.sin(angle) * head * 0.9 };
  const path = `M${from.x} ${from.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
  return (
    <>
      <path class="casing" d={path} />
      <circle cx={from.x} cy={from.y} r={weight * 0.95} />
      <path
        class="head"
        d={`M0 0l${-head} ${-head * 0.6}v${head * 1.2}z`}
        transform={`translate(${to.x} ${to.y})rotate(${(angle * 180) / Math.PI})`}
      />
      <path class="shaft" d={path} />
    </>
  );
}

/** "2", "2–4" for a move made several times running, "Played", "Better", "3 Rotate". */
function tagOf(routes: readonly Route[], index: number, compared: boolean): string {
  const { arrow, ends } = routes[index];
  const repeats = (other?: Route): boolean =>
    JSON.stringify(other?.ends) === JSON.stringify(ends) && other?.arrow.move === arrow.move;
  if (index > 0 && repeats(routes[index - 1])) return '';
  let last = index;
  while (repeats(routes[last + 1])) last++;
  const number = arrow.number && (last > index ? `${arrow.number}–${routes[last].arrow.number}` : arrow.number);
  const role = index > 0 ? '' : arrow.played ? 'Played' : compared ? 'Better' : '';
  return [number, role, ends ? '' : 'Rotate'].filter(Boolean).join(' · ');
}

interface Drawn {
  readonly arrow: Arrow;
  readonly curve: Curve | null;
  readonly tag: (Point & Size & { readonly text: string }) | null;
}

function drawingOf(geometry: Geometry, arrows: readonly Arrow[], type: number): Drawn[] {
  const { layout } = geometry;
  const lines = [false, true].map((played) =>
    routesOf(
      geometry,
      arrows.filter((arrow) => !!arrow.played === played),
    ),
  );
  const tags: NonNullable<Drawn['tag']>[] = [];
  return lines.flatMap((routes) =>
    routes.map(({ arrow, ends }, index): Drawn => {
      const curve = ends && curveOf(ends, !!arrow.played, layout);
      const text = tagOf(routes, index, lines[1].length > 0);
      const [width, height] = [type * Math.max(1.6, text.length * 0.64 + 0.9), type * 1.6];
      // A rotation is shown at the foot of the board, near its button.
      const points = TAG_PLACES.map((share, row) =>
        curve ? along(curve, share) : { x: layout.width / 2, y: layout.height - height * (1 + row * 1.2) },
      ).map(({ x, y }) => ({
        x: clamp(width / 2, x, layout.width - width / 2),
        y: clamp(height / 2, y, layout.height - height / 2),
      }));
      const isClear = ({ x, y }: Point): boolean =>
        tags.every((other) => Math.abs(other.x - x) > (other.width + width) / 2 || Math.abs(other.y - y) > height);
      const tag = text ? { ...(points.find(isClear) ?? points[0]), width, height, text } : null;
      if (tag) tags.push(tag);
      return { arrow, curve, tag };
    }),
  );
}

function Tag({
  tag: { x, y, width, height, text },
  square,
}: {
  tag: NonNullable<Drawn['tag']>;
  square?: boolean;
}): JSX.Element {
  return (
    <>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={square ? 2 : height / 2} />
      <text x={x} y={y} dy="0.35em">
        {text}
      </text>
    </>
  );
}

/** Advice is solid, with round tags. The move played is dashed and hollow-headed, with a square tag that says so. */
export function Arrows({ geometry, arrows }: { geometry: Geometry; arrows: readonly Arrow[] }): JSX.Element {
  const { layout, position } = geometry;
  const root = useRef<SVGSVGElement>(null);
  const weight = clamp(4, layout.card.width * 0.08, 9);
  const type = clamp(13, layout.card.width * 0.2, 19);
  const drawn = useMemo(() => drawingOf(geometry, arrows, type), [geometry, arrows]);
  const moves = arrows.map(({ move }) => move).join();

  useLayoutEffect(() => {
    // Where the whole arrow does not fit the window, its start matters most, so that is scrolled to last.
    const first = root.current?.querySelector('[data-arrow]');
    for (const part of [first, first?.querySelector('circle')])
      part?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [position, moves]);

  const classOf = ({ played, number = 1 }: Arrow): string => (played ? 'played' : number > 1 ? 'later' : '');
  return (
    <svg
      ref={root}
      class="arrows"
      width={layout.width}
      height={layout.height}
      aria-hidden="true"
      style={{ '--weight': `${weight}px`, fontSize: `${type}px` }}
    >
      {drawn.map(({ arrow, curve, tag }, index) => (
        <g
          key={index}
          class={classOf(arrow)}
          data-arrow={formatMove(position.variant, arrow.move)}
          data-played={arrow.played ? '' : undefined}
        >
          {curve ? <Shaft curve={curve} weight={weight} /> : tag && <Tag tag={tag} square={arrow.played} />}
        </g>
      ))}
      {drawn.map(
        ({ arrow, curve, tag }, index) =>
          curve &&
          tag && (
            <g key={`tag ${index}`} class={classOf(arrow)}>
              <Tag tag={tag} square={arrow.played} />
            </g>
          ),
      )}
    </svg>
  );
}
