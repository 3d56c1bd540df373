import type { JSX } from 'preact';
import type { Attempt } from '../../../core/play/attempt.ts';
import { isFaceDown, rankOf, suitOf, type Card } from '../../../core/model/card.ts';
import type { Position } from '../../../core/model/position.ts';
import { foundationAt, type Variant } from '../../../core/rules/variant.ts';
import { capitalised, cardName, pileName } from '../../../wording/names.ts';
import { CardFace } from '../../art/card-face.tsx';
import { hasMoved } from './scenes.ts';

/** A waste up to this long is spread out, since some lessons turn on its order. */
const LONGEST_SPREAD = 6;

export function DrawnCard({ card, moved = false }: { card: Card; moved?: boolean }): JSX.Element {
  if (isFaceDown(card)) return <div class="card back" />;
  return (
    <div class={moved ? 'card guide-moved' : 'card'}>
      <CardFace rank={rankOf(card)} suit={suitOf(card)} />
    </div>
  );
}

function firstDrawn({ variant, piles }: Position, pile: number): number {
  const { kind, fan } = variant.piles[pile];
  const { length } = piles[pile];
  const spread = fan === 'column' || kind === 'reserve' || (kind === 'waste' && length <= LONGEST_SPREAD);
  return spread ? 0 : Math.max(0, length - 1);
}

function labelOf(variant: Variant, pile: number): string {
  const { kind } = variant.piles[pile];
  switch (kind) {
    case 'tableau':
    case 'cell':
      return pileName(variant, pile);
    case 'foundation':
      return variant.rules.foundations.length > 1 ? foundationAt(variant, pile).group.label : kind;
    case 'stock':
    case 'waste':
    case 'reserve':
      return kind;
  }
}

function describePile(position: Position, pile: number): string {
  const cards = position.piles[pile].slice(firstDrawn(position, pile));
  const names = cards.map((card) => (isFaceDown(card) ? 'face down' : cardName(card)));
  const contents = names.length > 1 ? `${names.join(', ')} exposed` : (names[0] ?? 'empty');
  return `${capitalised(pileName(position.variant, pile))}: ${contents}.`;
}

/** Some piles of a position, with a ring round each card that has moved. */
export function Picture({ attempt, piles }: { attempt: Attempt; piles: readonly number[] }): JSX.Element {
  const { position, variant } = attempt;
  return (
    <div class="guide-picture" role="img" aria-label={piles.map((pile) => describePile(position, pile)).join(' ')}>
      {piles.map((pile) => (
        <div key={pile} class="guide-pile">
          <span>{capitalised(labelOf(variant, pile))}</span>
          {position.piles[pile].length === 0 && <div class="guide-gap" />}
          {position.piles[pile].map(
            (card, index) =>
              index >= firstDrawn(position, pile) && (
                <DrawnCard key={card} card={card} moved={hasMoved(attempt, pile, index)} />
              ),
          )}
        </div>
      ))}
    </div>
  );
}
