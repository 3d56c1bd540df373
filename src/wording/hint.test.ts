import { describe, expect, it } from 'vitest';
import { formatMove } from '../core/model/move.ts';
import { hint } from '../testing/hint.ts';
import { wordHint } from './hint.ts';
import { ACE_TO_KING, KING_TO_ACE, crescentEnding, inSuit, sketched } from '../testing/table.ts';
import { inWords } from './message.ts';

function said({ attempt }, asked = 0) {
  const found = hint(attempt, asked);
  return [
    found.plan.map((move) => formatMove(attempt.variant, move)).join(' '),
    inWords(wordHint(attempt.position, found)),
  ];
}

describe('what Hint says', () => {
  const lastTwo = { f7: inSuit('H', KING_TO_ACE.slice(0, 11)), rotations: '0' };
  const kings = ['… KC', 'KC', 'KD', 'KD', 'KH', 'KH', 'KS', 'KS', '9S'];
  // The cards left over lie face up in pile 1, so that every card named has a twin on show there.
  const klondike = { ...Object.fromEntries(kings.map((cards, at) => [`t${at + 1}`, cards])), s: '' };

  it('tells a won game from a stuck one', () => {
    const table = crescentEnding({ ...lastTwo, t1: 'AH 2H' });
    expect(said(table)).toEqual([
      't1-f7',
      'Move the 2 of Hearts to the descending Hearts foundation: it frees the Ace of Hearts for a foundation.',
    ]);
    expect(said(table.play('t1-f7'))[1]).toMatch(/it wins the game/);
    expect(said(table.play('t1-f7'))).toEqual(['', 'The game is won.']);
    expect(said(crescentEnding({ ...lastTwo, t1: '2H AH' }))).toEqual(['', expect.stringContaining('stuck')]);
  });

  it('describes a rotation as the screen shows it', () => {
    expect(said(crescentEnding({ ...lastTwo, t1: '2H AH', rotations: '1' }))).toEqual([
      'rotate',
      'Rotate the piles: the 2 of Hearts comes from the back to the front, and a foundation needs it.',
    ]);
  });

  it('gives the whole of a run of quiet moves, and sees it through', () => {
    const table = crescentEnding({ rotations: '0', f7: inSuit('H', 'KQJT987'), t1: '6H 2H 3H 4H', t2: 'AH 5H' });
    expect(said(table)).toEqual([
      't1-t2 t1-t2 t1-t2 t1-f7',
      'Move the 4 of Hearts onto the 5 of Hearts: it is the first of 4 moves that send the 6 of Hearts to a foundation.',
    ]);
    expect(said(table.play('t1-t2'))[0]).toBe('t1-t2 t1-t2 t1-f7');
  });

  it('tells twins apart by their piles', () => {
    const table = sketched('double-klondike', { ...klondike, t2: '<KC> 8H', t3: 'KD 8H', t4: 'KD 9S' });
    expect(said(table)[1]).toMatch(
      /^Move the 8 of Hearts from pile 2 onto the 9 of Spades in pile [49]: it turns up a face-down card\.$/,
    );
  });

  it('takes a card back from a foundation when only that leads on', () => {
    const table = sketched('double-klondike', { ...klondike, f5: inSuit('H', ACE_TO_KING.slice(0, 8)), w: '7C' });
    expect(said(table)).toEqual(['f5-t9 w-t9', expect.stringContaining('2 moves that bring the 7 of Clubs into play')]);
  });

  it('says nothing of a card in an endless stock until it has been drawn', () => {
    const table = sketched('double-klondike', { ...klondike, s: '5C 8H 5S' }, { draw: '1' });
    expect(said(table)).toEqual(['draw', 'Draw from the stock: no card can move.']);
    expect(said(table.play('draw draw draw'))).toEqual([
      'draw draw draw w-t9',
      'Turn the waste over: after that and 2 draws, the 8 of Hearts can go onto the 9 of Spades in pile 9.',
    ]);
  });

  it('warns against sending home a card that another must be built on', () => {
    const table = sketched('double-klondike', {
      ...klondike,
      f7: inSuit('S', ACE_TO_KING.slice(0, 8)),
      t2: '<KC> 8H',
    });
    expect(said(table)).toEqual([
      't2-t9',
      'Move the 8 of Hearts from pile 2 onto the 9 of Spades in pile 9: it turns up a face-down card. ' +
        'Keep the 9 of Spades in pile 9 off the foundations for now: the 8 of Hearts is to go onto it.',
    ]);
    expect(said(table, 1)[1]).toMatch(/^Next best, move the 9 of Spades from pile 9 to a foundation: /);
  });
});
