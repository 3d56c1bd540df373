import {
  JACK,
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
import { faceImage, type Deck } from '../../art/face-image.ts';
import type { Size } from '../../layout/boxes.ts';
import { fullStrip } from '../../layout/fan.ts';

/** Court figures are drawn from this width on, or from any width among pips. */
const WIDE = 60;

/** Sets an attribute, or takes it away. One that is already right is left alone, so that nothing is restyled for it. */
export function setAttribute(element: Element, name: string, value: string | boolean | undefined): void {
  const wanted = value === true ? '' : value === false ? null : (value ?? null);
  if (wanted === element.getAttribute(name)) return;
  if (wanted === null) element.removeAttribute(name);
  else element.setAttribute(name, wanted);
}

/** The one element of each card, which lasts as it goes from pile to pile, and the one image of each face. */
export class Cards {
  private readonly elements = new Map<number, HTMLElement>();
  /** The image that an element shows now. */
  private readonly printed = new WeakMap<HTMLElement, string>();
  /** Holding on to an image keeps the browser's drawing of it ready. */
  private readonly images = new Map<string, HTMLImageElement>();
  private deck: Deck;

  constructor(deck: Deck) {
    this.deck = deck;
  }

  /** Forgets the images, when the deck or the size of the cards has changed. */
  reprint(deck: Deck): void {
    this.deck = deck;
    this.images.clear();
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

  imageOf(card: Card, { width, height }: Size): HTMLImageElement {
    const key = `${faceOf(card)} ${width} ${height}`;
    let image = this.images.get(key);
    if (!image) {
      image = new Image();
      image.src = faceImage(faceOf(card), { width, height, strip: fullStrip(width) }, this.deck);
      this.images.set(key, image);
    }
    return image;
  }

  /** Makes an element look like the card. `whole` is for a card of which more than the index may be seen. */
  print(element: HTMLElement, card: Card, size: Size, whole: boolean): void {
    const down = isFaceDown(card);
    const image = down ? '' : this.imageOf(card, size).src;
    const court = whole && !down && rankOf(card) >= JACK && (size.width >= WIDE || this.deck.pips);
    setAttribute(element, 'class', down ? 'card back' : 'card printed');
    if (this.printed.get(element) !== image) element.style.backgroundImage = image && `url("${image}")`;
    this.printed.set(element, image);
    if (!court) return element.firstElementChild?.remove();
    const figure = element.firstElementChild ?? element.appendChild(document.createElement('span'));
    setAttribute(figure, 'class', `card-court court-${rankOf(card)}-${suitOf(card)}`);
  }

  /** The card's own element, printed and named. Nothing on a face-down one tells what it is. */
  draw(card: Card, size: Size, whole: boolean): HTMLElement {
    const element = this.elementOf(card);
    this.print(element, card, size, whole);
    setAttribute(element, 'aria-label', isFaceDown(card) ? 'Face-down card' : cardName(card));
    setAttribute(element, 'data-card', isFaceDown(card) ? 'back' : formatFace(card));
    return element;
  }
}
