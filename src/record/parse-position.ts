import { FACES, FACE_DOWN, faceOf, formatFace, makeCard, rankOf, suitOf, type Card } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { failure, success, type Failure, type Result } from '../core/result.ts';
import { NO_PILE, pileNamed, pilesOf, type Variant } from '../core/rules/variant.ts';
import { counted, listed } from '../wording/names.ts';
import { faultOf } from './accept.ts';
import { isPileKey, readSingle, type Entries } from './entries.ts';
import { parseCard } from './parse-card.ts';
import { wordsOf } from './split.ts';
import { quoted } from './text.ts';

const MOST_LISTED = 8;

interface WrittenCard {
  readonly card: Card;
  readonly pile: string;
  readonly line: number;
}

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

function writtenCards(variant: Variant, entries: Entries): Result<WrittenCard[]> {
  const cards: WrittenCard[] = [];
  for (const [pile, entry] of entries) {
    if (!isPileKey(pile)) continue;
    if (pileNamed(variant, pile) === NO_PILE) {
      return failure(`${variant.game.title} has no pile ${pile}; it has ${pileNames(variant)}`, entry.line);
    }
    for (const { text, line } of wordsOf(entry.value)) {
      const card = parseCard(text);
      if (card === null) return failure(`${quoted(text)} is not a card; cards look like AS, TD or <7H>`, line);
      cards.push({ card, pile, line });
    }
  }
  return success(cards);
}

function some(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 0 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items, 'and');
}

/** A mistyped card is one too many and one too few, so the two are told together. */
function packFault(variant: Variant, written: readonly WrittenCard[]): Failure | null {
  const left = new Int32Array(FACES);
  const take = (card: Card): boolean => left[faceOf(card)]-- > 0;
  for (const card of variant.cards) left[faceOf(card)]++;
  const extra = written.filter(({ card }) => !take(card));
  const missing = variant.cards.filter(take).map(formatFace);
  const lacking = missing.length > 0 ? `${some(missing)} ${missing.length > 1 ? 'are' : 'is'} missing` : '';
  if (extra.length === 0)
    return lacking ? failure(`the position lacks ${counted(missing.length, 'card')}: ${lacking}`) : null;
  const [{ card, line }] = extra;
  const isTwin = (other: Card): boolean => faceOf(other) === faceOf(card);
  const places = written.filter((other) => isTwin(other.card)).map(({ pile }) => pile);
  const copies = variant.cards.filter(isTwin).length || 'none';
  const surplus = `an extra ${formatFace(card)}: ${variant.game.title} has ${copies}, but it stands in ${some(places)}`;
  const others = extra.slice(1).map((other) => formatFace(other.card));
  const parts = [surplus, others.length > 0 ? `also extra: ${some(others)}` : '', lacking];
  return failure(parts.filter(Boolean).join('; '), line);
}

/** Twins are told apart in the order of the piles, so the order of the lines leaves no trace. */
function laidOut(variant: Variant, written: readonly WrittenCard[]): Card[][] {
  const copies = new Uint8Array(FACES);
  return variant.piles.map(({ name, kind }) =>
    written
      .filter(({ pile }) => pile === name)
      .map(({ card }) => {
        const facing = kind === 'stock' ? FACE_DOWN : card & FACE_DOWN;
        return makeCard(rankOf(card), suitOf(card), copies[faceOf(card)]++) | facing;
      }),
  );
}

/** Reads a start that is written out pile by pile. */
export function parsePosition(variant: Variant, entries: Entries): Result<Position> {
  const rotations = parseRotations(variant, entries);
  if (!rotations.ok) return rotations;
  const written = writtenCards(variant, entries);
  if (!written.ok) return written;
  const wrongPack = packFault(variant, written.value);
  if (wrongPack) return wrongPack;
  const most = variant.rules.rotations;
  if (rotations.value === null && most > 0) {
    return failure(`the position does not say how many rotations remain; add a line such as "rotations: ${most}"`);
  }
  const position = { variant, piles: laidOut(variant, written.value), rotations: rotations.value ?? 0 };
  const fault = faultOf(position);
  return fault ? failure(fault.message, entries.get(variant.piles[fault.pile].name)?.line) : success(position);
}
