import { expect, test, vi } from 'vitest';
import { inTurn, takeTurns } from './in-turn.ts';

test('a button whose code came first still waits for the earlier tap on the board', () => {
  vi.useFakeTimers();
  const done = [];
  let boardIsReady = false;
  inTurn(() => boardIsReady && done.push('draw') > 0);
  inTurn(() => done.push('undo') > 0);
  takeTurns();
  vi.runAllTimers();
  expect(done).toEqual([]);

  boardIsReady = true;
  takeTurns();
  vi.runAllTimers();
  inTurn(() => done.push('hint') > 0);
  expect(done).toEqual(['draw', 'undo', 'hint']);
  vi.useRealTimers();
});
