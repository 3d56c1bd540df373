import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { formatMove } from '../../core/model/move.ts';
import { pileNamed } from '../../core/rules/variant.ts';
import { tapDestination } from '../../testing/hint.ts';
import { movesFrom } from '../../testing/positions.ts';
import { inSuit, sketched } from '../../testing/table.ts';
import { inWords } from '../../wording/message.ts';
import { memorySession } from '../session/memory-session.ts';
import { changeSettings } from '../storage/settings.ts';
import { planOf } from './advice.ts';
import { doubleClick, drop, sendHome, tap } from './hand.ts';
import { marksOf } from './marks.ts';
import { notesOf } from './overlay/notes.ts';
import { Table } from './table.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  changeSettings({ oneTap: false });
});
afterEach(() => {
  // Work that waits for a frame shares one queue, which must not be left to the next test.
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function tableWith(id, sketch, options = {}) {
  const { attempt } = sketched(id, sketch, options);
  const { variant } = attempt;
  const table = new Table(memorySession(attempt), {
    mode: null,
    unasked: () => undefined,
    offers: () => ({}),
    tapDestination,
  });
  const pile = (name) => pileNamed(variant, name);
  return {
    table,
    pile,
    /** Taps the card that many from the exposed end. */
    tap: (name, depth = 1) =>
      tap(table, { pile: pile(name), index: Math.max(0, table.position.value.piles[pile(name)].length - depth) }),
    moves: (text) => movesFrom(variant, text),
    played: () => attempt.moves.map((move) => formatMove(variant, move)).join(' '),
    said: () => inWords(table.view.value.sentence),
  };
}

const show = (table, prompt) => table.act(() => ({ kind: 'hint', prompt: () => prompt }));

const bothWays = { f3: inSuit('H', 'A2345'), t1: '9C 6H', t2: '2D 7H', t3: '5S KD', t4: '7S AD' };

describe('the selection, the message and the advice', () => {
  it('stand together, and all go with the position', () => {
    const { table, tap, moves, pile } = tableWith('crescent', bothWays);
    show(table, { advice: planOf(moves('t1-t2')) });
    tap('t1');
    const marks = marksOf(table, []);
    expect(marks[pile('t1')]).toMatchObject({ selected: 1, hinted: 1 });
    expect(marks[pile('t2')]).toMatchObject({ target: true, hintedSlot: true });
    tap('f3');
    expect([table.selection.value, table.advice.value]).toEqual([null, null]);
  });

  it('tell a screen reader the verdict on each move, and on each destination of the held card', () => {
    const { table, tap, moves, pile } = tableWith('crescent', bothWays);
    const [home, build] = moves('t1-f3 t1-t2');
    const advice = {
      verdicts: new Map([
        [home, 'unwinnable'],
        [build, 'winnable'],
      ]),
    };
    const notes = () => notesOf(table.position.value, advice, table.selection.value);
    expect(notes()[pile('t1')]).toBe(
      '. 6 of Hearts to the ascending Hearts foundation: loses. 6 of Hearts onto the 7 of Hearts: keeps the win',
    );
    tap('t1');
    expect([notes()[pile('f3')], notes()[pile('t2')]]).toEqual([
      '. Moving here: loses',
      '. Moving here: keeps the win',
    ]);
  });
});

describe('a shortcut', () => {
  it('sends a card home with one tap, unless advice marks it for elsewhere', () => {
    changeSettings({ oneTap: true });
    const [plain, advised] = [tableWith('crescent', bothWays), tableWith('crescent', bothWays)];
    show(advised.table, { advice: planOf(advised.moves('t1-t2')) });
    for (const { tap } of [plain, advised]) tap('t1');
    expect([plain.played(), advised.played()]).toEqual(['t1-f3', 't1-t2']);
  });

  it('follows the advice on a double click too', () => {
    const { table, tap, moves, pile, played } = tableWith('crescent', bothWays);
    show(table, { advice: planOf(moves('t1-t2')) });
    tap('t1');
    doubleClick(table, pile('t1'));
    expect(played()).toBe('t1-t2');
  });

  it('takes the whole of an advised run, whichever of its cards is tapped', () => {
    changeSettings({ oneTap: true });
    const { table, tap, moves, played } = tableWith('klondike', { t1: '9S 8H 7S', t2: 'TD', t3: '8D' });
    show(table, { advice: planOf(moves('t1-t2x3')) });
    tap('t1');
    expect(played()).toBe('t1-t2x3');
  });

  it('leaves a card held while its moves are being checked', () => {
    changeSettings({ oneTap: true });
    const { table, tap, played } = tableWith('crescent', bothWays);
    show(table, { advice: { verdicts: new Map() } });
    expect([tap('t1'), played()]).toEqual(['selected', '']);
  });
});

it('a refusal names the option that would allow the move, and puts the card down', () => {
  const { table, tap } = tableWith('crescent', bothWays);
  tap('t3');
  tap('t4');
  expect(table.hand.value.reply.allowedBy).toMatchObject({ name: 'wrap', value: 'on' });
  expect(table.selection.value).toBeNull();
});

it('a tap during a pause only ends the pause', () => {
  const { table, tap, played } = tableWith('carousel', {});
  table.session.setPaused(true);
  tap('s');
  expect([table.paused.value, played()]).toEqual([false, '']);
});

it('a position on show takes moves only if it asks for them, and the game gets none', () => {
  const { table, tap, played, moves } = tableWith('carousel', {});
  const position = sketched('carousel', { t1: '7D', t2: '8D' }).attempt.position;
  const play = vi.fn();
  for (const exhibit of [{ position }, { position, play }]) {
    show(table, { exhibit });
    tap('t1');
    tap('t2');
  }
  expect([play.mock.calls, played()]).toEqual([[[moves('t1-t2')]], '']);
});

it('a game is found stuck after its move is painted, and not if the move has been taken back by then', () => {
  const dead = Object.fromEntries(Array.from({ length: 14 }, (_, index) => [`t${index + 3}`, '']));
  const { table, pile } = tableWith('crescent', { ...dead, rotations: '0', t1: '… 9D', t2: '7S 2C' });
  sendHome(table, pile('t2'));
  table.session.undo();
  vi.advanceTimersByTime(500);
  expect(table.state.value).toBe('playing');
  table.session.redo();
  expect(table.state.value).toBe('playing');
  vi.advanceTimersByTime(500);
  expect(table.state.value).toBe('stuck');
});

describe('FreeCell', () => {
  const run = { t1: 'KC 9S 8H 7S', t2: 'TD', t3: 'QC AH' };

  it('moves a run in one gesture and one Undo, and tells it as one', () => {
    const { table, tap, pile, played, said } = tableWith('freecell', run);
    tap('t1', 3);
    tap('t2');
    expect(played()).toBe('t1-c1 t1-c2 t1-t2 c2-t2 c1-t2');
    expect(said()).toBe('9 of Spades with 2 more cards moved onto the 10 of Diamonds.');
    const marks = marksOf(table, []);
    expect([marks[pile('t1')].departed, marks[pile('t2')].arrived]).toEqual([true, 3]);
    table.session.undo();
    expect(played()).toBe('');
  });

  it('says how many cards could move', () => {
    const { tap, played, said } = tableWith('freecell', { ...run, c1: '2C', c2: '3C', c3: '4C' });
    tap('t1', 3);
    tap('t2');
    expect([played(), said()]).toEqual(['', expect.stringContaining('only 2 cards can move')]);
  });

  it('sends a card home, or else to a cell, or says why not', () => {
    const { table, pile, played, said } = tableWith('freecell', run, { cells: '2' });
    for (const name of ['t3', 't3', 't1', 't1']) sendHome(table, pile(name));
    expect(played()).toBe('t3-f3 t3-c1 t1-c2');
    expect(said()).toBe('No foundation is ready for the 8 of Hearts, and no cell is empty.');
  });
});

it('in Yukon any face-up card lifts all that lies on it, and a face-down one says why it cannot', () => {
  const { tap, played, said } = tableWith('yukon', { t1: '<4D> 9S 2H KC', t2: 'TD' });
  tap('t1', 4);
  expect(said()).toContain('face-down card cannot move');
  tap('t1', 3);
  tap('t2');
  expect(played()).toBe('t1-t2x3');
});

describe('Pyramid', () => {
  const cards = { s: '… 4C', w: '9D', t16: '8C', t22: '5H', t23: 'KS', t25: '8D', t26: '9S', redeals: '2' };

  it('discards a pair by a tap on each card, in either order, and a King by one tap', () => {
    const { table, tap, played, pile } = tableWith('pyramid', cards);
    tap('t25');
    expect(marksOf(table, []).flatMap(({ target }, at) => (target ? at : []))).toEqual([pile('t22')]);
    expect([tap('t22'), tap('t23'), tap('w'), tap('s')]).toEqual(['other', 'other', 'other', 'other']);
    expect(played()).toBe('t22+t25 t23-f1 s+w');
  });

  it('says why two cards are no pair, and which cards cover a third', () => {
    const { table, tap, played, said, pile } = tableWith('pyramid', cards);
    for (const name of ['s', 't22']) tap(name);
    expect(said()).toMatch(/13/);
    for (const name of ['t22', 't16']) tap(name);
    expect(table.hand.value.reply.piles).toEqual([pile('t22'), pile('t23')]);
    expect(played()).toBe('');
  });

  it('draws when the stock’s card is put on the waste, but not for a tap on a card there', () => {
    const { table, tap, played, pile } = tableWith('pyramid', { ...cards, s: '… 2C 3C' });
    for (const name of ['s', 'w']) tap(name);
    expect(played()).toBe('');
    drop(table, { pile: pile('s'), count: 1, loose: false }, pile('w'), true);
    expect(played()).toBe('draw');
  });

  it('marks both cards of an advised pair, and each card’s partner with the verdict', () => {
    const { table, tap, moves, pile } = tableWith('pyramid', cards);
    const [pair] = moves('t22+t25');
    show(table, { advice: planOf([pair]) });
    expect(marksOf(table, []).flatMap(({ hinted }, at) => (hinted ? at : []))).toEqual([pile('t22'), pile('t25')]);
    tap('t25');
    const notes = notesOf(table.position.value, { verdicts: new Map([[pair, 'winnable']]) }, table.selection.value);
    expect(notes[pile('t22')]).toBe('. Moving here: keeps the win');
  });
});

it('in Golf one tap plays a card that fits, and one that does not is held with the reason', () => {
  const { table, tap, played, said } = tableWith('golf', { f1: '7C', t1: '2C 9D 8H', t2: '3C 4S' });
  tap('t2');
  expect([table.selection.value.count, said()]).toEqual([1, expect.stringContaining('4 of Spades')]);
  expect([tap('t1'), tap('t1'), tap('s'), tap('s')]).toEqual(['other', 'other', 'other', 'other']);
  expect(played()).toBe('t1-f1 t1-f1 draw draw');
});

it('only a stock that deals onto the piles is guarded against a double tap', () => {
  expect(['spider', 'klondike'].map((id) => tableWith(id, {}).tap('s'))).toEqual(['dealt', 'other']);
});
