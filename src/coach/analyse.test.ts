import { describe, expect, it } from 'vitest';
import { formatMove } from '../core/model/move.ts';
import { variantsOf } from '../core/rules/variant.ts';
import { games } from '../games/index.ts';
import { wins } from '../solver/lines/wins.ts';
import { worked } from '../testing/coach.ts';
import { strewn } from '../testing/narrow-games.ts';
import { canWin } from '../testing/plain-search.ts';
import { attemptFrom } from '../testing/positions.ts';
import { turningPoint } from '../testing/turning-point.ts';
import { analyse } from './analyse.ts';
import { Findings } from './findings.ts';
import { after } from './lines/positions.ts';

function verdictsOf(record: string, nodes = 50_000) {
  const { position, variant } = attemptFrom(record);
  const verdicts = worked(nodes, (context) => analyse(context, position));
  return Object.fromEntries([...verdicts].map(([move, verdict]) => [formatMove(variant, move), verdict]));
}

describe('the verdict of every move', () => {
  it('tells the losing move from the rest', () => {
    expect(verdictsOf(turningPoint())).toEqual({
      't1-f3': 'unwinnable',
      't1-f7': 'winnable',
      't2-f4': 'winnable',
      't3-f2': 'winnable',
    });
  });

  it('is a loss in a lost position, and unknown without a budget', () => {
    expect(verdictsOf(turningPoint('t1-f3'))).toEqual({ 't2-f4': 'unwinnable', 't3-f2': 'unwinnable' });
    expect(new Set(Object.values(verdictsOf(turningPoint(), 0)))).toEqual(new Set(['unknown']));
  });

  it.each(games.map((game) => [game.id, variantsOf(game)[0]] as const))(
    'is borne out by a line, or by a search that prunes nothing, in endings of %s',
    (_, variant) => {
      let decided = 0;
      for (let seed = 1; seed <= 3; seed++) {
        const position = strewn(variant, 13, seed);
        const findings = new Findings();
        for (const [move, verdict] of [...worked(10_000, (context) => analyse(context, position), findings)].slice(
          0,
          5,
        )) {
          const reached = after(position, [move]);
          if (verdict === 'winnable') expect(wins(reached, findings.lineFrom(reached))).toBe(true);
          if (verdict === 'unwinnable') expect(canWin(reached, 1000)).not.toBe(true);
          decided += Number(verdict !== 'unknown');
        }
      }
      expect(decided).toBeGreaterThan(0);
    },
  );
});
