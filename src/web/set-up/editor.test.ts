import { expect, it } from 'vitest';
import { formatCard, formatFace } from '../../core/model/card.ts';
import { unnamedCards } from '../../core/model/unknown.ts';
import { isFoundation, pileNamed } from '../../core/rules/variant.ts';
import { formatPosition } from '../../record/format.ts';
import { parseCard } from '../../record/parse-card.ts';
import { attemptFrom, everyVariant, movesFrom, randomPlay, variantNamed } from '../../testing/positions.ts';
import { emptyDraft, finished, underRules, withRestAtHome, withRestInStock } from './draft.ts';
import { Editor } from './editor.ts';
import { placeText, wantedBy, withNames } from './name-cards.ts';
import { typedCards } from './typed-cards.ts';

function editorWith(game, piles) {
  const editor = new Editor(emptyDraft(variantNamed(game)), () => true);
  for (const [name, text] of Object.entries(piles)) {
    editor.choose(pileNamed(editor.draft.value.variant, name));
    for (const card of typedCards(text).cards) editor.lay(card);
  }
  return editor;
}

it.each(everyVariant)('lays out a table of %s in mid-game', (_, variant) => {
  const { position } = randomPlay(variant, 5, 40);
  const editor = new Editor({ ...emptyDraft(variant), rotations: position.rotations }, () => true);
  for (const [pile, cards] of position.piles.entries()) {
    editor.choose(pile);
    const isRun = variant.piles[pile].accept === 'finished-run';
    const rest = isRun ? cards.slice(-1) : cards.slice(isFoundation(variant, pile) ? editor.caret.value.index : 0);
    for (const card of pile === variant.stock ? rest.reverse() : rest) editor.lay(parseCard(formatCard(card)));
  }
  expect(formatPosition(finished(editor.draft.value))).toBe(formatPosition(position));
});

it('builds a foundation up to its top card, and refuses a card that is laid already', () => {
  const editor = editorWith('freecell', { t1: '5H', f1: '3C', f3: '6H' });
  expect(editor.told.value).toEqual({ text: 'The 5 of Hearts is laid already: see pile 1.', failed: true });
  expect(editor.draft.value.piles.flat().map(formatFace)).toEqual(['AC', '2C', '3C', '5H']);
});

it('mends the middle of a pile, and undoes that', () => {
  const editor = editorWith('freecell', { t1: 'AS 2S 3S' });
  const { pile } = editor.caret.value;
  const cards = () => editor.draft.value.piles[pile].map(formatFace).join(' ');
  editor.choose(pile, 2);
  editor.remove();
  editor.lay(parseCard('KD'));
  expect(cards()).toBe('AS KD 3S');
  editor.undo();
  expect(cards()).toBe('AS 3S');
});

it('lays the rest at once, and says in which pile a table is wrong', () => {
  expect(finished(withRestAtHome(editorWith('freecell', { t1: 'KS QS' }).draft.value)).piles.flat()).toHaveLength(52);
  expect(withRestAtHome(editorWith('freecell', { t1: 'QS' }).draft.value)).toBeNull();
  const { value } = editorWith('klondike', { t1: 'KS', t2: '?? ??' }).draft;
  expect(finished(value).message).toBe('The table needs 49 more cards.');
  expect(finished(withRestInStock(value)).message).toMatch(/^The exposed card of pile 2 is face down/);
});

it('drops only the cards that other rules lack', () => {
  const draft = underRules(
    editorWith('spider', { t1: '?? 5H 4S' }).draft.value,
    variantNamed('spider', { suits: '1' }),
  );
  expect(draft.piles.flat().map(formatCard)).toEqual(['??', '4S']);
});

it.each([
  ['7h10s, <td>?? 1', ['7H', 'TS', '<TD>', '??'], '1', false],
  ['<10h', [], '<10h', false],
  ['as 7x', ['AS'], '7x', true],
])('reads the typing %j', (text, cards, rest, isWrong) => {
  const typed = typedCards(text);
  expect({ ...typed, cards: typed.cards.map(formatCard) }).toEqual({ cards, rest, isWrong });
});

it('asks for the cards that a move turns up, and plays on with them', () => {
  const real = attemptFrom('game: klondike\nrules: draw=3\ndeal: 1');
  const attempt = attemptFrom(formatPosition(real.position).replace(/<..>/g, '??'));
  const { position, variant } = attempt;
  const { cards, step } = wantedBy(position, movesFrom(variant, 'draw draw'));
  expect(cards.map((card) => placeText(position, card).split(' ')[1])).toEqual(['next', '2nd', '3rd']);
  real.play(step);
  const named = withNames(
    attempt,
    new Map(cards.map(({ card }, at) => [card, real.position.piles[variant.waste][at]])),
  );
  expect([step.length, named.play(step).ok, unnamedCards(named.position).length]).toEqual([1, true, 42]);
  expect(named.position.piles[variant.waste]).toEqual(real.position.piles[variant.waste]);
});
