import { FACES, faceOf, formatFace, suitOf, type Card } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { isUnknown, unnamedCards } from '../core/model/unknown.ts';
import { failure, success, type Failure, type Result } from '../core/result.ts';
import { NO_PILE, foundationAt, pileNamed, pilesOf, type Variant } from '../core/rules/variant.ts';
import { counted, listed } from '../wording/names.ts';
import { faultOf, positionOf, seedOf } from './accept.ts';
import { readSingle, type Entries } from './entries.ts';
import { isPileKey } from './keys.ts';
import { parseCard } from './parse-card.ts';
import { wordsOf, type Placed } from './split.ts';
import { quoted } from './text.ts';

const MOST_LISTED = 8;

export interface WrittenCard {
  readonly card: Card;
  readonly line?: number;
}

export interface WrittenPile {
  readonly cards: readonly WrittenCard[];
  readonly line?: number;
}

/** The piles that a text gives, by number. Those that it leaves out are not among them. */
export type WrittenPiles = Map<number, WrittenPile>;

/** How many rotations the record says remain; null where it does not say. */
export function parseRotations({ game, rules }: Variant, entries: Entries): Result<number | null> {
  const entry = entries.get('rotations');
  if (!entry) return success(null);
  if (rules.rotations === 0) return failure(`${game.title} has no rotations`, entry.line);
  return readSingle(entry, (text) =>
    /^\d+$/.test(text) && Number(text) <= rules.rotations
      ? success(Number(text))
      : failure(`rotations is how many remain, from 0 to ${rules.rotations}, and cannot be ${quoted(text)}`),
  );
}

function pileNames(variant: Variant): string {
  const kinds = new Set(variant.piles.map(({ kind }) => kind));
  const ranges = [...kinds].map((kind) => {
    const [first, ...others] = pilesOf(variant, kind).map((pile) => variant.piles[pile].name);
    return [first, ...others.slice(-1)].join(' to ');
  });
  return listed(ranges, 'and');
}

export function parseCards(value: readonly Placed[]): Result<WrittenCard[]> {
  const cards: WrittenCard[] = [];
  for (const { text, line } of wordsOf(value)) {
    const card = parseCard(text);
    if (card === null) return failure(`${quoted(text)} is not a card; cards look like AS, TD or <7H>`, line);
    cards.push({ card, line });
  }
  return success(cards);
}

/** The piles of a record, each under its own key. */
export function keyedPiles(variant: Variant, entries: Entries): Result<WrittenPiles> {
  const piles: WrittenPiles = new Map();
  for (const [name, { line, value }] of entries) {
    if (!isPileKey(name)) continue;
    const pile = pileNamed(variant, name);
    if (pile === NO_PILE)
      return failure(`${variant.game.title} has no pile ${name}; it has ${pileNames(variant)}`, line);
    const cards = parseCards(value);
    if (!cards.ok) return cards;
    piles.set(pile, { cards: cards.value, line });
  }
  return success(piles);
}

function some(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 0 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items, 'and');
}

/** A mistyped card is one too many and one too few, so the two are told together. */
function packFault(variant: Variant, piles: WrittenPiles): Failure | null {
  const all = [...piles].flatMap(([pile, { cards }]) => cards.map((card) => ({ ...card, pile })));
  const written = all.filter(({ card }) => !isUnknown(card));
  const unknown = all.length - written.length;
  const left = new Int32Array(FACES);
  const take = (card: Card): boolean => left[faceOf(card)]-- > 0;
  for (const card of variant.cards) left[faceOf(card)]++;
  const extra = written.filter(({ card }) => !take(card));
  const missing = variant.cards.filter(take).map(formatFace);
  const lacking = missing.length > 0 ? `${some(missing)} ${missing.length > 1 ? 'are' : 'is'} missing` : '';
  if (extra.length === 0) {
    if (missing.length === unknown) return null;
    if (unknown === 0) return failure(`the position lacks ${counted(missing.length, 'card')}: ${lacking}`);
    return failure(`the position has ?? for ${counted(unknown, 'card')}, but leaves ${missing.length} unnamed`);
  }
  const [{ card, line }] = extra;
  const isTwin = (other: Card): boolean => faceOf(other) === faceOf(card);
  const places = written.filter((other) => isTwin(other.card)).map(({ pile }) => variant.piles[pile].name);
  const copies = variant.cards.filter(isTwin).length || 'none';
  const surplus = `an extra ${formatFace(card)}: ${variant.game.title} has ${copies}, but it stands in ${some(places)}`;
  const others = extra.slice(1).map((other) => formatFace(other.card));
  const parts = [surplus, others.length > 0 ? `also extra: ${some(others)}` : '', unknown > 0 ? '' : lacking];
  return failure(parts.filter(Boolean).join('; '), line);
}

function cardsOf(variant: Variant, written: WrittenPiles): Card[][] {
  return variant.piles.map((_, pile) => written.get(pile)?.cards.map(({ card }) => card) ?? []);
}

/** Gives each foundation that is left out the card that it starts with. Where the deal chooses it, only one can be left over. */
function withStartingCards(variant: Variant, written: WrittenPiles): WrittenPiles {
  const piles = new Map(written);
  const cards = cardsOf(variant, written);
  const unnamed = unnamedCards({ variant, piles: cards });
  const isBare = variant.foundationPiles.every((pile) => cards[pile].length === 0);
  const spare = isBare && unnamed.length === 1 && cards.flat().length === variant.cards.length - 1 ? unnamed[0] : null;
  for (const pile of variant.foundationPiles.filter((foundation) => !written.has(foundation))) {
    const { group, suit } = foundationAt(variant, pile);
    const card = group.base === 'dealt' && spare !== null && suitOf(spare) === suit ? spare : seedOf(variant, pile);
    if (card !== null) piles.set(pile, { cards: [{ card }] });
  }
  return piles;
}

/** Whether every tableau pile has as many cards as it is dealt, so that no move need have been made. */
function isOpening({ tableauPiles, rules }: Variant, piles: readonly (readonly Card[])[]): boolean {
  return tableauPiles.every((pile, index) => piles[pile].length === rules.tableau.deal[index]);
}

/** Checks the piles of a record or a board, and makes a position of them. */
export function acceptPosition(variant: Variant, given: WrittenPiles, rotations: number | null): Result<Position> {
  const written = withStartingCards(variant, given);
  const wrongPack = packFault(variant, written);
  if (wrongPack) return wrongPack;
  const piles = cardsOf(variant, written);
  const most = variant.rules.rotations;
  if (rotations === null && most > 0 && !isOpening(variant, piles)) {
    return failure(`the position does not say how many rotations remain; add a line such as "rotations: ${most}"`);
  }
  const position = positionOf(variant, piles, rotations ?? most);
  const fault = faultOf(position);
  return fault ? failure(fault.message, written.get(fault.pile)?.line) : success(position);
}
