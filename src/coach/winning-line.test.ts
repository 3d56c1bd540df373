import { describe, expect, it } from 'vitest';
import { Attempt } from '../core/play/attempt.ts';
import { variantsOf, type Variant } from '../core/rules/variant.ts';
import { games } from '../games/index.ts';
import { hint } from '../testing/hint.ts';
import { formatMoves } from '../record/format.ts';
import { wins } from '../solver/lines/wins.ts';
import { worked } from '../testing/coach.ts';
import { strewn } from '../testing/narrow-games.ts';
import { attemptFrom, movesFrom, variantNamed } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { wordPlan } from '../wording/coach-moves.ts';
import { inWords } from '../wording/message.ts';
import { Findings } from './findings.ts';
import { firstPlan, goalByGoal } from './lines/goals.ts';
import { after } from './lines/positions.ts';
import { PAR_NODES, par } from './par.ts';
import { decide } from './search.ts';
import { followableWin } from './winning-line.ts';

function firstWon(variant: Variant) {
  for (let number = 1; number <= 40; number++) {
    const [attempt, findings] = [new Attempt(strewn(variant, 20, number)), new Findings()];
    const verdict = worked(10_000, (context) => decide(context, attempt.position), findings);
    if (verdict === 'winnable') return { attempt, findings };
  }
  throw new Error('the solver won none of 40 endings');
}

describe('a line put goal by goal', () => {
  it('keeps the moves of one goal together, the nearest goal first', () => {
    const { position: start, variant } = attemptFrom(turningPoint('', { t3: 'JD QD', t4: 'KD' }));
    const findings = new Findings();
    const opening = movesFrom(variant, 't3-t4 t1-f7 t3-f2');
    worked(50_000, (context) => decide(context, after(start, opening)), findings);
    const ordered = goalByGoal(start, [...opening, ...findings.lineFrom(after(start, opening))]);
    const text = formatMoves(variant, ordered).join(' ');
    expect(text).toMatch(/^t1-f7 .*t3-t4 t3-f2/);
    const rest = ordered.slice(text.split(' ').indexOf('t3-t4'));
    const reached = after(start, ordered.slice(0, -rest.length));
    expect(inWords(wordPlan(reached, firstPlan(reached, rest)!))).toBe(
      'These 2 moves free the Jack of Diamonds and take it home. First move the Queen of Diamonds onto the King of Diamonds.',
    );
  });

  it.each(games.map((game) => [game.id, variantsOf(game).at(-1)!] as const))(
    'still wins %s, and every plan on the way can be worded',
    (_, variant) => {
      const { attempt, findings } = firstWon(variant);
      const known = findings.lineFrom(attempt.position);
      let line = goalByGoal(attempt.position, known);
      expect([line.length, wins(attempt.position, line)]).toEqual([known.length, true]);
      while (line.length > 0) {
        const plan = firstPlan(attempt.position, line)!;
        expect(inWords(wordPlan(attempt.position, plan))).toMatch(/^[A-Z][\w ,]+\. [A-Z][\w ,]+\.$/);
        attempt.play(plan.moves);
        line = line.slice(plan.moves.length);
      }
      expect(attempt.board.won).toBe(true);
    },
  );
});

describe('the winning move shown', () => {
  it.each(['carousel', 'freecell'])("leads to a win of %s, and is mostly Hint's own", (id) => {
    const { attempt, findings } = firstWon(variantNamed(id));
    let hinted = 0;
    while (!attempt.board.won && attempt.moves.length < 100) {
      const [move] = worked(30_000, (context) => followableWin(context, attempt), findings);
      hinted += Number(move === hint(attempt).move);
      attempt.play([move]);
    }
    expect(attempt.board.won).toBe(true);
    expect(hinted).toBeGreaterThan(attempt.moves.length * 0.7);
  });
});

describe('par', () => {
  it('leaves out the detours of the player', () => {
    const attempt = attemptFrom(turningPoint('t3-t4 t4-t3', { t3: 'KD QD', t4: 'JD' }));
    const findings = new Findings();
    worked(50_000, (context) => decide(context, attempt.position), findings);
    attempt.play(findings.lineFrom(attempt.position));
    expect(attempt.moves.length).toBeGreaterThan(21);
    expect(worked(PAR_NODES, (context) => par(context, attempt.record))).toBe(20);
  });
});
