// The JSON boards of Solvitaire and lonelybot.

import { FACE_DOWN, RANK_LETTERS, type Card } from '../../core/model/card.ts';
import { isUnknown } from '../../core/model/unknown.ts';
import { failure, success, type Failure, type Result } from '../../core/result.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { parseCard } from '../parse-card.ts';
import type { WrittenCard, WrittenPile, WrittenPiles } from '../parse-position.ts';
import { nearest } from '../spelling.ts';
import type { Placed } from '../split.ts';
import { quoted } from '../text.ts';
import { putCells, putSingle, putTableau, wrongPileCount, type ForeignBoard } from './board.ts';
import { putHomeCards } from './foundations.ts';

const TABLEAU = 'tableau piles';
const KEYS = [TABLEAU, 'stock', 'waste', 'reserve', 'cells', 'foundations'];

type Lists = ReadonlyMap<string, readonly unknown[]>;

/** Solvitaire also takes a number for any rank. */
function cardOf(item: unknown): Card | null {
  if (typeof item !== 'string') return null;
  return parseCard(item.trim().replace(/^1[123]?(?=\D)/, (rank) => RANK_LETTERS[Number(rank)]));
}

function notACard(item: unknown, key: string): Failure {
  const shown = typeof item === 'object' && item !== null ? 'a list or an object' : quoted(String(item));
  return failure(`${shown} in "${key}" is not a card; cards look like "AS" or "10D"`);
}

function cardsOf(
  items: readonly unknown[],
  key: string,
  isHidden: (word: string, index: number) => boolean = () => false,
): Result<WrittenPile> {
  const cards: WrittenCard[] = [];
  for (const [index, item] of items.entries()) {
    const card = cardOf(item);
    if (card === null) return notACard(item, key);
    cards.push({ card: isHidden(String(item), index) ? card | FACE_DOWN : card });
  }
  return success({ cards });
}

function readTableau(variant: Variant, piles: WrittenPiles, items: readonly unknown[]): Failure | null {
  if (!items.every(Array.isArray)) return failure(`"${TABLEAU}" must hold a list of cards for each pile`);
  if (items.length !== variant.tableauPiles.length) return wrongPileCount(variant, items.length);
  const written: WrittenPile[] = [];
  for (const item of items) {
    const pile = cardsOf(item, TABLEAU, (word) => variant.rules.tableau.faceUp !== 'all' && /[cdhs] ?$/.test(word));
    if (!pile.ok) return pile;
    written.push(pile.value);
  }
  return putTableau(variant, piles, written);
}

function readCells(variant: Variant, piles: WrittenPiles, items: readonly unknown[]): Failure | null {
  const cells: (WrittenCard | null)[] = [];
  for (const item of items) {
    const card = cardOf(item);
    if (card === null && item !== null && item !== '' && item !== '-') return notACard(item, 'cells');
    cells.push(card === null ? null : { card });
  }
  return putCells(variant, piles, cells);
}

function readFoundations(variant: Variant, piles: WrittenPiles, items: readonly unknown[]): Failure | null {
  // lonelybot gives a list for each suit.
  const home = cardsOf(items.flat(), 'foundations');
  if (!home.ok) return home;
  const cards = home.value.cards.map(({ card }) => card);
  return cards.some(isUnknown) ? notACard('??', 'foundations') : putHomeCards(variant, piles, cards);
}

function readPiles(variant: Variant, lists: Lists): Result<WrittenPiles> {
  const piles: WrittenPiles = new Map();
  const list = (key: string): readonly unknown[] => lists.get(key) ?? [];
  const readSingle = (kind: 'stock' | 'waste' | 'reserve'): Failure | null => {
    // Solvitaire does not mark the face-down cards of a reserve.
    const pile = cardsOf(list(kind), kind, (_, index) => kind === 'reserve' && index < list(kind).length - 1);
    return pile.ok ? putSingle(variant, piles, kind, pile.value) : pile;
  };
  return (
    readTableau(variant, piles, list(TABLEAU)) ??
    readSingle('stock') ??
    readSingle('waste') ??
    readSingle('reserve') ??
    readCells(variant, piles, list('cells')) ??
    readFoundations(variant, piles, list('foundations')) ??
    success(piles)
  );
}

function listsOf(json: object): Result<Lists> {
  const lists = new Map<string, readonly unknown[]>();
  const named = Object.entries(json).map(([name, value]: [string, unknown]) => {
    const key = name.toLowerCase().replace(/[_-]/g, ' ');
    return { key: key === 'foundation' ? 'foundations' : key, value };
  });
  if (!named.some(({ key }) => nearest(key, [TABLEAU], 2)))
    return failure(`this JSON is not a board: it has no "${TABLEAU}"`);
  for (const { key, value } of named) {
    const meant = nearest(key, KEYS, 2);
    const advice = meant ? `did you mean "${meant}"?` : `the keys are ${KEYS.join(', ')}`;
    if (meant !== key) return failure(`${quoted(key)} is not a key of a board; ${advice}`);
    if (lists.has(key)) return failure(`"${key}" is given twice`);
    if (!Array.isArray(value)) return failure(`"${key}" must be a list in square brackets`);
    lists.set(key, value);
  }
  return success(lists);
}

/** Forgives an editor's curly quotation marks, Python's single ones, and a comma before a closing bracket. */
function parseJson(lines: readonly Placed[]): Result<object> {
  const text = lines.map((line) => line.text).join(' ');
  const plain = text.replace(/['“”„‘’]/g, '"').replace(/, ?(?=[\]}])/g, '');
  try {
    return success(JSON.parse(plain.slice(plain.indexOf('{'), plain.lastIndexOf('}') + 1)) as object);
  } catch {
    const advice = 'look for a missing bracket, comma or quotation mark, or for a second board';
    return failure(`the JSON that starts here is damaged or cut short; ${advice}`, lines[0].line);
  }
}

/** Null where no line opens a JSON object. */
export function findJsonBoard(lines: readonly Placed[]): Result<ForeignBoard> | null {
  const first = lines.findIndex(({ text }) => /^["'`“‘]{0,3}\{( ?["'“„‘}]|$)/.test(text));
  if (first < 0) return null;
  const closing = lines.findLastIndex(({ text }) => text.includes('}'));
  const last = closing < first ? lines.length - 1 : closing;
  const json = parseJson(lines.slice(first, last + 1).filter(({ text }) => text !== ''));
  const lists = json.ok ? listsOf(json.value) : json;
  if (!lists.ok) return lists;
  const otherLines = [...lines.slice(0, first), ...lines.slice(last + 1)];
  return success({ otherLines, pilesFor: (variant) => readPiles(variant, lists.value) });
}
