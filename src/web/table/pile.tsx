import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../core/model/board.ts';
import { formatFace, identityOf, isFaceDown, rankOf, suitOf, type Card } from '../../core/model/card.ts';
import { foundationAt, isFoundation, type Variant } from '../../core/rules/variant.ts';
import { cardName } from '../../wording/names.ts';
import { CardFace } from '../art/card-face.tsx';
import type { Place } from '../layout/boxes.ts';
import { fullStrip, wasteSpread, type Fan } from '../layout/fan.ts';
import { Icon } from '../ui/icon.tsx';
import type { PileMarks } from './marks.ts';
import { wordPile } from '../../wording/piles.ts';
import { SlotFace, directionOf, slotName, vacancyOf } from './slot-face.tsx';

/** Court figures are drawn from this width on. */
const WIDE = 60;

interface PileProps {
  readonly board: Board;
  readonly cards: readonly Card[];
  readonly place: Place;
  readonly fan: Fan;
  readonly marks: PileMarks;
  /** How many cards have just come, which must be drawn to be seen coming. */
  readonly incoming: number;
  readonly tabStop: boolean;
}

/** How many of a pile's cards can be seen. */
export function shownCount(variant: Variant, pile: number): number {
  if (pile >= variant.firstTableau) return Infinity;
  return pile === variant.waste ? wasteSpread(variant) : 1;
}

export function cardClass(card: Card, width: number): string {
  return `card${isFaceDown(card) ? ' back' : ''}${width >= WIDE ? ' wide' : ''}`;
}

export function faceFor(card: Card): JSX.Element | null {
  return isFaceDown(card) ? null : <CardFace rank={rankOf(card)} suit={suitOf(card)} />;
}

function flag(on: boolean): '' | undefined {
  return on ? '' : undefined;
}

function drawCards({ board: { variant }, cards, place, fan, marks, incoming }: PileProps): JSX.Element[] {
  const first = Math.max(0, cards.length - shownCount(variant, place.pile) - Math.max(1, incoming));
  return cards.slice(first).map((card, offset) => {
    const index = first + offset;
    const depth = cards.length - index;
    const { x, y } = fan.offsets[index];
    const strip = depth === 1 ? fullStrip(place.card.width) : fan.strip;
    return (
      <div
        key={identityOf(card)}
        class={cardClass(card, place.card.width)}
        role="img"
        aria-label={isFaceDown(card) ? 'Face-down card' : cardName(card)}
        aria-hidden={depth > shownCount(variant, place.pile) || undefined}
        data-pile={variant.piles[place.pile].name}
        data-index={index}
        data-card={isFaceDown(card) ? 'back' : formatFace(card)}
        data-selected={flag(depth <= marks.selected)}
        data-hinted={flag(depth <= marks.hinted)}
        data-arrived={flag(depth <= marks.arrived)}
        data-kin={marks.kin[index]}
        style={{ transform: `translate(${x}px, ${y}px)`, '--strip': `${strip}px` }}
      >
        {faceFor(card)}
      </div>
    );
  });
}

function badgeOf({ variant, sizes }: Board, pile: number): JSX.Element | null {
  const direction = directionOf(variant, pile);
  if (direction) {
    return (
      <span class="badge arrow" data-direction={direction}>
        <Icon name={direction} />
      </span>
    );
  }
  // A pile of one rank is the one foundation whose exposed card does not tell how far it has come.
  const unranked = isFoundation(variant, pile) && foundationAt(variant, pile).group.build.steps[0] === 0;
  const tallied = pile === variant.stock || ((pile === variant.reserve || unranked) && sizes[pile] > 0);
  return tallied ? <span class="badge">{sizes[pile]}</span> : null;
}

function drawPile(props: PileProps): JSX.Element {
  const { board, cards, place, fan, marks, tabStop } = props;
  const { pile, card } = place;
  const { name, kind } = board.variant.piles[pile];
  const exposed = fan.offsets.at(-1) ?? { x: 0, y: 0 };
  const style = {
    left: `${place.x}px`,
    top: `${place.y}px`,
    width: `${place.width}px`,
    height: `${place.height}px`,
    '--card-w': `${card.width}px`,
    '--card-h': `${card.height}px`,
  };
  return (
    <div
      class={`slot ${kind}`}
      role="button"
      tabIndex={tabStop ? 0 : -1}
      aria-label={
        slotName(board, pile) + (marks.selected > 0 ? ', selected' : marks.target ? ', can take the card' : '')
      }
      aria-description={kind === 'tableau' && cards.length > 1 ? wordPile(cards, cards.length) : undefined}
      data-slot={name}
      data-hinted={flag(marks.hintedSlot)}
      data-target={flag(marks.target)}
      data-spotlit={flag(marks.spotlit)}
      data-refused={flag(marks.refused)}
      data-departed={flag(marks.departed)}
      style={style}
    >
      <SlotFace vacancy={cards.length === 0 ? vacancyOf(board, pile) : null} />
      {drawCards(props)}
      <span class="halo" style={{ transform: `translate(${exposed.x}px, ${exposed.y}px)` }} />
      {badgeOf(board, pile)}
    </div>
  );
}

/** A place and its cards. A move touches few piles, and the others are not drawn again. */
export function Pile(props: PileProps): JSX.Element {
  const { board, cards, place, marks, incoming, tabStop } = props;
  const looks = JSON.stringify([cards, marks, incoming, tabStop, cards.length > 0 || vacancyOf(board, place.pile)]);
  return useMemo(() => drawPile(props), [looks, place]);
}
