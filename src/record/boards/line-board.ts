// The boards of Freecell Solver and PySolFC: a line for each tableau pile, and labelled lines for the other piles.

import type { Card } from '../../core/model/card.ts';
import { failure, success, type Failure, type Result } from '../../core/result.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { NAMED_KEYS, keyOf } from '../keys.ts';
import { END_OF_BLOCK } from '../lines.ts';
import { parseCard } from '../parse-card.ts';
import { parseCards, type WrittenCard, type WrittenPile, type WrittenPiles } from '../parse-position.ts';
import { wordsOf, type Placed } from '../split.ts';
import { quoted } from '../text.ts';
import { putCells, putSingle, putTableau, wrongPileCount, type ForeignBoard } from './board.ts';
import { putTopCards } from './foundations.ts';

type Label = 'foundations' | 'cells' | 'stock';

const LABELS: readonly (readonly [Label, RegExp])[] = [
  ['foundations', /^(founds?|foundations?)$/],
  ['cells', /^(fc|freecells?)$/],
  ['stock', /^talon$/],
];

/** Freecell Solver prints each cell four columns wide, and an empty one as spaces. */
const CELL_COLUMNS = /^Freecells:((?: {4}| {2}\w\w| 10\w)+) *$/;
/** It also prints a rule above and below a board. */
const RULE = /^[-=]{4,}$/;

function labelOf({ text }: Placed): Label | undefined {
  const key = keyOf(text)?.key ?? '';
  return LABELS.find(([, keys]) => keys.test(key))?.[0];
}

/** Most of its words are cards, so that one slip is reported as such, and "As you see" is a title. */
function isPileLine(placed: Placed): boolean {
  if (placed.text.startsWith(':')) return true;
  const words = keyOf(placed.text) ? [] : wordsOf([placed]);
  return words.filter(({ text }) => parseCard(text) !== null).length > words.length / 2;
}

/** PySolFC writes an empty pile as a blank line. Blank lines count only where piles are lacking without them. */
function tableauLines(variant: Variant, rows: readonly Placed[]): Result<readonly Placed[]> {
  const wanted = variant.tableauPiles.length;
  const filled = rows.filter(({ text }) => text !== '');
  if (filled.length === wanted) return success(filled);
  if (filled.length > wanted) return wrongPileCount(variant, filled.length);
  const used = rows.findLastIndex(({ text }) => text !== '') + 1;
  if (used <= wanted && rows.length >= wanted) return success(rows.slice(0, wanted));
  return wrongPileCount(variant, filled.length, '; write a line with only a colon for each empty one');
}

function readTableau(variant: Variant, piles: WrittenPiles, rows: readonly Placed[]): Failure | null {
  const lines = tableauLines(variant, rows);
  if (!lines.ok) return lines;
  const written: WrittenPile[] = [];
  for (const { text, line } of lines.value) {
    const cards = parseCards([{ text: text.replace(/^:/, ''), line }]);
    if (!cards.ok) return cards;
    written.push({ cards: cards.value, line });
  }
  return putTableau(variant, piles, written);
}

function readStock(variant: Variant, piles: WrittenPiles, talon: Placed): Failure | null {
  const cards = parseCards([talon]);
  // The talon starts with the next card, and our stock ends with it.
  return cards.ok ? putSingle(variant, piles, 'stock', { cards: cards.value.reverse(), line: talon.line }) : cards;
}

function readCells(variant: Variant, piles: WrittenPiles, { text, line, raw = '' }: Placed): Failure | null {
  const columns = CELL_COLUMNS.exec(raw.slice(0, 80))?.[1].match(/.{4}/g);
  const words = columns?.map((column) => column.trim()) ?? text.match(/[^ ,;]+/g) ?? [];
  const cells: (WrittenCard | null)[] = [];
  for (const word of words) {
    const card = parseCard(word);
    if (card === null && !/^(-*|\*)$/.test(word))
      return failure(`${quoted(word)} is not a card, or - for an empty cell`, line);
    cells.push(card === null ? null : { card, line });
  }
  return putCells(variant, piles, cells);
}

function readFoundations(variant: Variant, piles: WrittenPiles, placed: Placed): Failure | null {
  const tops: Card[] = [];
  for (const { text, line } of wordsOf([placed])) {
    const [, suit = '', rank = ''] = /^(.)-(\w+)$/.exec(text) ?? [];
    const card = parseCard((/^[01]$/.test(rank) ? 'A' : rank) + suit);
    if (card === null) return failure(`${quoted(text)} is not a suit and its top rank, such as H-5, C-A or S-0`, line);
    if (rank !== '0') tops.push(card);
  }
  return putTopCards(variant, piles, tops, placed.line);
}

function readPiles(variant: Variant, rows: readonly Placed[], labelled: Map<Label, Placed>): Result<WrittenPiles> {
  const piles: WrittenPiles = new Map();
  const read = (label: Label, reader: typeof readStock): Failure | null => {
    const placed = labelled.get(label);
    return placed ? reader(variant, piles, placed) : null;
  };
  return (
    readTableau(variant, piles, rows) ??
    read('stock', readStock) ??
    read('cells', readCells) ??
    read('foundations', readFoundations) ??
    success(piles)
  );
}

/** Null where no line is a pile. */
export function findLineBoard(lines: readonly Placed[]): Result<ForeignBoard> | null {
  if (!lines.some(isPileLine)) return null;
  const labelled = new Map<Label, Placed>();
  const otherLines: Placed[] = [];
  let rows: Placed[] = [];
  let place: 'above' | 'board' | 'below' = 'above';
  for (const placed of lines) {
    const { text, line } = placed;
    const label = labelOf(placed);
    const keyed = keyOf(text);
    if (label) {
      const earlier = labelled.get(label)?.line;
      if (earlier)
        return failure(`${keyed?.key} is given twice, here and on line ${earlier}; a file holds one board`, line);
      labelled.set(label, { ...placed, text: keyed?.value ?? '' });
      if (place === 'above') rows = [];
    } else if (isPileLine(placed)) {
      rows.push(placed);
      place = 'board';
    } else if (text === '') {
      if (place !== 'below') rows.push(placed);
    } else if (
      place === 'board' &&
      !RULE.test(text) &&
      text !== END_OF_BLOCK &&
      !NAMED_KEYS.includes(keyed?.key ?? '')
    ) {
      return failure(`${quoted(text)} is not a pile of cards, and does not start with Founds:, FC: or Talon:`, line);
    } else {
      if (!RULE.test(text)) otherLines.push(placed);
      if (place === 'above') rows = [];
      else place = 'below';
    }
  }
  return success({ otherLines, pilesFor: (variant) => readPiles(variant, rows, labelled) });
}
