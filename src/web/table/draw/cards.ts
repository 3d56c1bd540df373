import {
  JACK,
  SUITS,
  faceOf,
  formatFace,
  identityOf,
  isFaceDown,
  rankOf,
  suitOf,
  type Card,
} from '../../../core/model/card.ts';
import { cardName } from '../../../wording/names.ts';
import '../../art/card.css';
import { faceOnSheet, suitSheet, type Deck } from '../../art/face-image.ts';
import type { Size } from '../../layout/boxes.ts';
import { fullStrip } from '../../layout/fan.ts';

/** Court figures are drawn from this width on, or from any width among pips. */
const WIDE = 60;

export interface Print {
  readonly size: Size;
  /** Set for a card of which more than the index may be seen, which shows its court figure. */
  readonly whole?: boolean;
  /** Below 1 for a card in a squeezed pile. */
  readonly shrink?: number;
}

/** Sets an attribute, or takes it away. One that is already right is left alone, so that nothing is restyled for it. */
export function setAttribute(element: Element, name: string, value: string | boolean | undefined): void {
  const wanted = value === true ? '' : value === false ? null : (value ?? null);
  if (wanted === element.getAttribute(name)) return;
  if (wanted === null) element.removeAttribute(name);
  else element.setAttribute(name, wanted);
}

/** The one element of each card, which lasts as it goes from pile to pile, and the images that they share. */
export class Cards {
  private readonly elements = new Map<number, HTMLElement>();
  /** How each element is printed now. */
  private readonly printed = new WeakMap<HTMLElement, string>();
  /** By size of card: the style rules that hold its images. */
  private readonly rules = new Map<string, CSSRule[]>();
  private printing = 0;
  private deck: Deck;

  constructor(deck: Deck) {
    this.deck = deck;
  }

  /** Forgets the images, when the deck or the size of the cards has changed. */
  reprint(deck: Deck): void {
    this.deck = deck;
    this.printing++;
    for (const rule of [...this.rules.values()].flat()) {
      const styles = rule.parentStyleSheet;
      styles?.deleteRule([...styles.cssRules].indexOf(rule));
    }
    this.rules.clear();
  }

  elementOf(card: Card): HTMLElement {
    let element = this.elements.get(identityOf(card));
    if (!element) {
      element = document.createElement('div');
      element.setAttribute('role', 'img');
      this.elements.set(identityOf(card), element);
    }
    return element;
  }

  /** Makes an element look like the card. */
  print(element: HTMLElement, card: Card, { size, whole = false, shrink = 1 }: Print): void {
    const down = isFaceDown(card);
    const court = whole && !down && rankOf(card) >= JACK && (size.width >= WIDE || this.deck.pips);
    const look = down ? 'back' : `${this.printing} ${faceOf(card)} ${size.width} ${size.height} ${shrink} ${court}`;
    if (this.printed.get(element) === look) return;
    this.printed.set(element, look);
    const [backgroundSize, backgroundPosition] = down ? ['', ''] : faceOnSheet(rankOf(card), size, shrink);
    Object.assign(element.style, { backgroundSize, backgroundPosition });
    setAttribute(element, 'class', down ? 'card back' : `card printed ${this.sheetFor(size)}-${suitOf(card)}`);
    if (!court) return element.firstElementChild?.remove();
    const figure = element.firstElementChild ?? element.appendChild(document.createElement('span'));
    setAttribute(figure, 'class', `card-court court-${rankOf(card)}-${suitOf(card)}`);
  }

  /** The start of the class names that print cards of that size, one for each suit. */
  sheetFor({ width, height }: Size): string {
    const name = `sheet-${width}-${height}`;
    if (this.rules.has(name)) return name;
    // The page's security policy admits no new style element, but a rule may be added to one that is there.
    const [styles] = document.styleSheets;
    const rules = SUITS.map((suit) => {
      const image = suitSheet(suit, { width, height, strip: fullStrip(width) }, this.deck);
      const rule = `.card.${name}-${suit}{background-image:url("${image}")}`;
      return styles.cssRules[styles.insertRule(rule, styles.cssRules.length)];
    });
    this.rules.set(name, rules);
    return name;
  }

  /** The card's own element, printed and named. Nothing on a face-down one tells what it is. */
  draw(card: Card, print: Print): HTMLElement {
    const element = this.elementOf(card);
    this.print(element, card, print);
    setAttribute(element, 'aria-label', isFaceDown(card) ? 'Face-down card' : cardName(card));
    setAttribute(element, 'data-card', isFaceDown(card) ? 'back' : formatFace(card));
    return element;
  }
}
