import { expect, test } from 'vitest';
import { DRAW } from '../../core/model/move.ts';
import { Attempt } from '../../core/play/attempt.ts';
import { formatPosition } from '../../record/format.ts';
import { attemptFrom, everyVariant, movesFrom, randomPlay, variantNamed } from '../../testing/positions.ts';
import { savedPlay } from '../../testing/saved-games.ts';
import { restore, snapshot } from './snapshot.ts';

const canfield = variantNamed('canfield');

test.each(everyVariant)('%s is restored with its steps, from a deal or from a position', async (_, variant) => {
  const source = randomPlay(variant, 11, 24);
  for (const attempt of [new Attempt(source.start, 11), new Attempt(source.start)]) {
    for (let at = 0; at < source.moves.length; at += 3) attempt.play(source.moves.slice(at, at + 3));
    attempt.undo();
    const restored = await restore(variant.game, snapshot(attempt, {}));
    expect([restored.steps, restored.cursor, restored.deal]).toEqual([attempt.steps, attempt.cursor, attempt.deal]);
    expect(formatPosition(restored.position)).toBe(formatPosition(attempt.position));
  }
});

test.each([
  { steps: 'draw rotate' },
  { steps: 'draw+' },
  { cursor: 9 },
  { start: 0 },
  { start: 'x' },
  { game: 'spider' },
])('a saved game with %j is damaged', async (patch) =>
  expect(await restore(canfield.game, savedPlay(canfield, 1, 2, patch))).toBeNull(),
);

test('lines that were undone and played over are kept, for Review', async () => {
  const attempt = attemptFrom('game: canfield\ndeal: 9\nmoves: draw draw');
  attempt.seek(0);
  attempt.play(movesFrom(canfield, 't3-f4'));
  const restored = await restore(canfield.game, snapshot(attempt, {}));
  expect(restored.abandoned).toEqual([{ cursor: 0, steps: [[DRAW], [DRAW]] }]);
});
