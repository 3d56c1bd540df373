import type { Card } from '../../core/model/card.ts';
import { parseCard } from '../../record/parse-card.ts';
import { tidied } from '../../record/text.ts';

export interface Typed {
  readonly cards: readonly Card[];
  /** What is left over: the start of the next card, or something that is no card. */
  readonly rest: string;
  readonly isWrong: boolean;
}

/** Takes whole cards from the front of what has been typed so far. They need no spaces between them. */
export function typedCards(text: string): Typed {
  const cards: Card[] = [];
  let rest = tidied(text);
  for (;;) {
    rest = rest.replace(/^[ ,;:]+/, '');
    const length = [2, 3, 4, 5].find((size) => size <= rest.length && parseCard(rest.slice(0, size)) !== null);
    const card = parseCard(rest.slice(0, length ?? 0));
    if (card === null) return { cards, rest, isWrong: !/^(\??|<?(1|(10|[2-9atjqk])?)|<(10|[2-9atjqk]).)$/i.test(rest) };
    cards.push(card);
    rest = rest.slice(length);
  }
}
