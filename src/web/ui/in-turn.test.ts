import { expect, test } from 'vitest';
import { inTurn, takeTurns } from './in-turn.ts';

test('a button whose code came first still waits for the earlier tap on the board', async () => {
  const done = [];
  let boardIsReady = false;
  inTurn(() => boardIsReady && done.push('draw') > 0);
  inTurn(() => done.push('undo') > 0);
  takeTurns();
  await new Promise((resolve) => setTimeout(resolve));
  expect(done).toEqual([]);

  boardIsReady = true;
  takeTurns();
  await new Promise((resolve) => setTimeout(resolve));
  inTurn(() => done.push('hint') > 0);
  expect(done).toEqual(['draw', 'undo', 'hint']);
});
