import type { JSX } from 'preact';
import { RANK_LETTERS, isFaceDown, rankOf, suitOf, type Card, type Suit } from '../../core/model/card.ts';
import { isUnknown } from '../../core/model/unknown.ts';

/** The selector keeps a phone from drawing the suit as an emoji. */
export function suitSign(suit: Suit): string {
  return `${'♣♦♥♠'[suit]}\ufe0e`;
}

export function rankSign(card: Card): string {
  return RANK_LETTERS[rankOf(card)].replace('T', '10');
}

/** A card as its corner shows it. It is a picture, so whatever holds it gives the name. */
export function CardLabel({ card }: { card: Card }): JSX.Element {
  return (
    <span class={`card-label ink-${suitOf(card)}${isFaceDown(card) ? ' hidden' : ''}`} aria-hidden="true">
      {isUnknown(card) ? '?' : rankSign(card) + suitSign(suitOf(card))}
    </span>
  );
}
