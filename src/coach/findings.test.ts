import { describe, expect, it } from 'vitest';
import { withSafeMoves } from '../core/play/assist.ts';
import { Attempt } from '../core/play/attempt.ts';
import { deal } from '../core/rules/deal.ts';
import { destinationOf, formatMove } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import { isFoundation, type Variant } from '../core/rules/variant.ts';
import { attemptFrom, movesFrom, variantNamed } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { Findings } from './findings.ts';
import { after, keyOf } from './lines/positions.ts';
import { wins } from '../solver/lines/wins.ts';
import { worked } from '../testing/coach.ts';
import { decide } from './search.ts';

function solved(attempt: Attempt) {
  const findings = new Findings();
  worked(50_000, (context) => decide(context, attempt.position), findings);
  findings.infer(attempt);
  return findings;
}

function firstWon(variant: Variant) {
  for (let number = 1; number <= 50; number++) {
    const attempt = new Attempt(deal(variant, number));
    const findings = solved(attempt);
    if (findings.infer(attempt) === 'winnable') return { attempt, findings };
  }
  throw new Error('the solver won none of 50 deals');
}

describe('findings', () => {
  it('take every position before a winnable one for winnable, with a line', () => {
    const attempt = attemptFrom(turningPoint('t2-f4 t3-f2 t1-f7'));
    const findings = solved(attempt);
    attempt.seek(0);
    expect(findings.verdictAt(keyOf(attempt.position))).toBe('winnable');
    expect(wins(attempt.position, findings.lineFrom(attempt.position))).toBe(true);
  });

  it('take every position after a lost one for lost, and say nothing of those before it', () => {
    const attempt = attemptFrom(turningPoint('t1-f3'));
    const findings = solved(attempt);
    attempt.play(movesFrom(attempt.variant, 't2-f4'));
    expect(findings.infer(attempt)).toBe('unwinnable');
    attempt.seek(0);
    expect(findings.infer(attempt)).toBe('unknown');
    expect(findings.lineFrom(attempt.position)).toEqual([]);
  });

  it('take a stuck game for lost only once a search has proved it', () => {
    const attempt = attemptFrom(turningPoint('t1-f3 t2-f4 t2-f4 t2-f4 t3-f2 t3-f2 t3-f2'));
    expect(attempt.state).toBe('stuck');
    expect(new Findings().infer(attempt)).toBe('unknown');
    expect(solved(attempt).infer(attempt)).toBe('unwinnable');
  });

  it('keep the line through moves made in another order, but not through a losing one', () => {
    const attempt = attemptFrom(turningPoint());
    const findings = solved(attempt);
    attempt.play(movesFrom(attempt.variant, 't3-f2 t2-f4 t3-f2 t1-f7 t2-f4'));
    expect(findings.infer(attempt)).toBe('winnable');
    expect(findings.lineFrom(attempt.position)).toHaveLength(15);
    attempt.undo();
    attempt.play(movesFrom(attempt.variant, 't1-f3'));
    expect(findings.infer(attempt)).toBe('unknown');
  });

  it('keep the line for a player who always picks the last of twin foundations', () => {
    const { attempt, findings } = firstWon(variantNamed('carousel'));
    const { variant, board } = attempt;
    let twins = 0;
    while (!board.won) {
      const [shown] = findings.lineFrom(attempt.position, 1);
      const from = formatMove(variant, shown).split('-')[0];
      const alike = legalMoves(board).filter((move) => formatMove(variant, move).startsWith(`${from}-f`));
      const made = isFoundation(variant, destinationOf(shown)) ? alike.at(-1)! : shown;
      twins += Number(made !== shown);
      expect(attempt.play([made]).ok).toBe(true);
      expect(findings.verdictAt(keyOf(attempt.position))).toBe('winnable');
    }
    expect(twins).toBeGreaterThan(0);
  });

  it.each(['crescent', 'carousel', 'canfield', 'double-klondike'])(
    'lead a player with auto-move to a win of %s, with no second search',
    (id) => {
      const { attempt, findings } = firstWon(variantNamed(id));
      const length = findings.lineFrom(attempt.position).length;
      while (!attempt.board.won && attempt.cursor < length) {
        attempt.play(withSafeMoves(attempt, findings.lineFrom(attempt.position, 1)));
        expect(findings.infer(attempt)).toBe('winnable');
      }
      expect(attempt.board.won).toBe(true);
    },
  );

  it('never call a position winnable without a line that replays', () => {
    const { attempt: start, findings } = firstWon(variantNamed('carousel'));
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 40; seed++) {
      const attempt = new Attempt(start.start);
      attempt.play(findings.lineFrom(attempt.position, seed * 3));
      if (attempt.board.won) break;
      const moves = legalMoves(attempt.board);
      attempt.play([moves[seed % moves.length]]);
      const verdict = findings.infer(attempt);
      verdicts.add(verdict);
      expect(wins(attempt.position, findings.lineFrom(attempt.position))).toBe(verdict === 'winnable');
    }
    expect(verdicts).toContain('winnable');
    expect(verdicts).toContain('unknown');
  });

  it('leave out the detours of a line, and still lead to a win once another has replaced it', () => {
    const { variant, position } = attemptFrom('game: freecell\ndeal: 1');
    const findings = solved(new Attempt(position));
    const win = findings.lineFrom(position);
    const [there, back] = [movesFrom(variant, 't1-c1'), movesFrom(variant, 'c1-c2 c2-c1')];
    const parked = solved(new Attempt(after(position, there))).lineFrom(after(position, there));
    findings.addWin(position, [...there, ...back, ...parked]);
    expect(findings.lineFrom(position)).toHaveLength(parked.length + 1);
    findings.addWin(position, win);
    expect(wins(after(position, there), findings.lineFrom(after(position, there)))).toBe(true);
  });
});
