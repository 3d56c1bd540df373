import { describe, expect, it } from 'vitest';
import { formatMove } from '../../core/model/move.ts';
import { masked } from '../../core/play/seen.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { deal } from '../../core/rules/deal.ts';
import { expertAtHand } from '../../expert/at-hand.ts';
import { playOut } from '../../expert/play-out.ts';
import { annotated } from '../../library/coach.ts';
import { misplacedCards, strayMoves } from '../../testing/claims.ts';
import { worked } from '../../testing/coach.ts';
import { attemptFrom, movesFrom, randomPlay, variantNamed } from '../../testing/positions.ts';
import { randomEnding, randomVariant } from '../../testing/random-rules.ts';
import { outsideFault } from '../../testing/shared.ts';
import { blindChoice, turningPoint } from '../../testing/turning-point.ts';
import { shuffleUnseen } from '../../testing/unseen.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { Findings } from '../findings.ts';
import { after } from '../lines/positions.ts';
import { annotate } from './annotate.ts';
import { annotationOf } from './annotation.ts';
import { Timeline } from './timeline.ts';

const SWEEP = Boolean(process.env.DEMILUNE_TEST_ALL);

/** Annotates a game, and checks what is promised of every annotation. */
function checked(attempt) {
  const annotation = annotated(attempt);
  const { chances, errors, cost, luck, text } = annotation;
  expect(chances).toHaveLength(attempt.moves.length + 1);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
  expect(chances[0] - cost + luck).toBeCloseTo(chances.at(-1), 9);
  expect(errors.reduce((sum, error) => sum + error.cost, 0)).toBeLessThanOrEqual(cost + 1e-9);
  if (attempt.board.won) expect(chances.at(-1)).toBe(1);
  expect(text).not.toMatch(/undefined|null|NaN|\b0 of /);
  for (const { at, played, better, text: words } of errors) {
    const position = after(attempt.start, attempt.moves.slice(0, at));
    const line = movesFrom(attempt.variant, better.join(' '));
    expect(played).toBe(formatMove(attempt.variant, attempt.moves[at]));
    expect(new Attempt(position).play(line).ok).toBe(true);
    expect(better.length).toBeLessThanOrEqual(12);
    expect(words.split('. ').length, words).toBeLessThanOrEqual(2);
    expect(misplacedCards(words, position), words).toEqual([]);
    expect(strayMoves(words.replace(/^You moved [^.]+/, ''), position, line), words).toEqual([]);
  }
  return annotation;
}

function replayed(start, moves) {
  const attempt = new Attempt(start);
  for (const move of moves) expect(attempt.play([move]).ok).toBe(true);
  return attempt;
}

describe('with every card in view', () => {
  it('the chance falls from 1 to 0 at the move that lost, and luck has no part', () => {
    const { chances, errors, cost, luck } = checked(attemptFrom(turningPoint('t2-f4 t3-f2 t1-f3 t2-f4')));
    expect([chances, cost, luck]).toEqual([[1, 1, 1, 0, 0], 1, 0]);
    expect(errors).toMatchObject([{ at: 2, played: 't1-f3', better: ['t1-f7'], cost: 1, habit: 'wrong-place' }]);
  });

  it('a game that is only begun is judged too', () => {
    expect(checked(attemptFrom(turningPoint()))).toMatchObject({ chances: [1], errors: [], cost: 0, luck: 0 });
  });

  it('where proofs leave doubt, the fall lies between them, and most of it at the last win', () => {
    const { start, moves, variant, visited } = attemptFrom(turningPoint('t1-f3 t2-f4 t3-f2'));
    const findings = new Findings();
    const win = `t1-f7 ${'t1-f7 '.repeat(5)}${'t1-f3 '.repeat(8)}t2-f4 t2-f4 t2-f4 t3-f2 t3-f2 t3-f2`;
    findings.addWin(start, movesFrom(variant, win));
    findings.addLoss(visited[3]);
    const { chances } = annotationOf(new Timeline(start, moves, findings));
    expect([chances[0], chances[3]]).toEqual([1, 0]);
    expect(chances[1]).toBeLessThan(0.5);
    expect(chances[2]).toBeGreaterThan(0);
  });
});

describe('with cards unseen', () => {
  it('a guess between two like moves costs nothing, and what it turns up is luck', () => {
    const [lucky, unlucky] = ['t1-f3', 't2-f3'].map((move) => checked(attemptFrom(blindChoice(move))));
    expect(lucky).toMatchObject({ chances: [0.5, 1], errors: [], cost: 0, luck: 0.5 });
    expect(unlucky).toMatchObject({ chances: [0.5, 0], errors: [], cost: 0, luck: -0.5 });
  });

  it('it is the same however they lie, and if they are not known at all', () => {
    const { start, moves, unseen } = randomPlay(variantNamed('carousel'), 5, SWEEP ? 80 : 12);
    const [one, ...others] = [start, shuffleUnseen(start, unseen, 1), masked(start, unseen)];
    const annotation = checked(replayed(one, moves));
    for (const other of others) expect(annotated(replayed(other, moves))).toEqual(annotation);
  });

  it.runIf(SWEEP).each(['carousel', 'klondike'])("the expert's own game of %s is clean", (id) => {
    const attempt = new Attempt(deal(variantNamed(id, id === 'klondike' ? { draw: '3' } : {}), 2));
    playOut(expertAtHand(attempt.variant), attempt);
    const { errors, cost } = checked(attempt);
    expect(errors).toEqual([]);
    expect(cost).toBeLessThan(0.05);
  });

  it('fills in from the start as it thinks', () => {
    const { start, moves } = randomPlay(variantNamed('carousel'), 5, 12);
    const game = new Timeline(start, moves, new Findings());
    const part = worked(7500, (context) => annotate(context, game), game.findings);
    expect([part.isWhole, part.chances.length > 0]).toEqual([false, true]);
  });

  it('says what the play of the reported game cost, and blames no card that went home without loss', ({ skip }) => {
    const record = outsideFault('review-finds-nothing');
    skip(record === null || !SWEEP);
    const { cost, errors, text } = checked(attemptFrom(record));
    expect(cost).toBeGreaterThan(0.15);
    expect(text).toMatch(/play cost about \d+ points/);
    // In 30 shuffles of the unseen cards, the solver won as many after each such move as before it.
    expect(errors.map(({ habit }) => habit)).not.toContain('home-too-early');
  });
});

it('keeps its promises under random rules', () => {
  let errors = 0;
  for (let seed = 1; seed <= (SWEEP ? 100 : 6); seed++) {
    const attempt = new Attempt(randomEnding(randomVariant(seed), seed));
    for (let made = 0; made < 8; made++) {
      const moves = legalMoves(attempt.board);
      if (moves.length > 0) attempt.play([moves[(seed + made * 3) % moves.length]]);
    }
    errors += checked(attempt).errors.length;
  }
  if (SWEEP) expect(errors).toBeGreaterThan(3);
});
