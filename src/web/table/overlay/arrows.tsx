import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatMove } from '../../../core/model/move.ts';
import type { Arrow } from '../advice.ts';
import type { Geometry } from '../geometry.ts';
import type { Curve } from './curves.ts';
import { drawingOf, type Drawing, type Tag } from './drawing.ts';

const MASK = 'behind-indices';

/** Where an arrow has to cross an index it fades, as if it passed behind the print. */
function IndexMask({ drawing: { board, indices } }: { drawing: Drawing }): JSX.Element {
  const outline = (part: 'rank' | 'whole'): string =>
    indices.map(({ [part]: { x, y, width, height } }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');
  return (
    <mask id={MASK} maskUnits="userSpaceOnUse" x={0} y={0} width={board.width} height={board.height}>
      <path d={`M0 0H${board.width}V${board.height}H0z`} fill="#fff" />
      <path d={outline('whole')} fill="#666" />
      <path d={outline('rank')} fill="#333" />
    </mask>
  );
}

function Shaft({ curve, drawing: { weight, head } }: { curve: Curve; drawing: Drawing }): JSX.Element {
  const [from, leaving, arriving, to] = curve;
  const angle = Math.atan2(to.y - arriving.y, to.x - arriving.x);
  const back = { x: Math.cos(angle) * head * 0.9, y: Math.sin(angle) * head * 0.9 };
  const path = `M${from.x} ${from.y}C${leaving.x} ${leaving.y} ${arriving.x - back.x} ${arriving.y - back.y} ${to.x - back.x} ${to.y - back.y}`;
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

function Label({ tag: { x, y, width, height, text }, square }: { tag: Tag; square?: boolean }): JSX.Element {
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx={square ? 2 : height / 2} />
      <text x={x + width / 2} y={y + height / 2} dy="0.35em">
        {text}
      </text>
    </>
  );
}

/** Advice is solid, with round tags. The move played is dashed and hollow-headed, with a square tag that says so. */
export function Arrows({ geometry, arrows }: { geometry: Geometry; arrows: readonly Arrow[] }): JSX.Element {
  const { layout, position } = geometry;
  const root = useRef<SVGSVGElement>(null);
  const drawing = useMemo(() => drawingOf(geometry, arrows), [geometry, arrows]);
  const { drawn, weight, type } = drawing;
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
      <IndexMask drawing={drawing} />
      {drawn.map(({ arrow, curve, tag }, index) => (
        <g
          key={index}
          class={classOf(arrow)}
          mask={curve ? `url(#${MASK})` : undefined}
          data-arrow={formatMove(position.variant, arrow.move)}
          data-played={arrow.played ? '' : undefined}
        >
          {curve ? <Shaft curve={curve} drawing={drawing} /> : tag && <Label tag={tag} square={arrow.played} />}
        </g>
      ))}
      {drawn.map(
        ({ arrow, curve, tag }, index) =>
          curve &&
          tag && (
            <g key={`tag ${index}`} class={classOf(arrow)}>
              <Label tag={tag} square={arrow.played} />
            </g>
          ),
      )}
    </svg>
  );
}
