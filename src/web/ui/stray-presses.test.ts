import { expect, test } from 'vitest';
import { isStray } from './stray-presses.ts';

const [board, undo, newcomer] = [1, 2, 3].map(() => ({ isConnected: true }));
const gone = { isConnected: false };

/** A press at (100, 100), lifted at 50 ms, and then another. */
function second(first, then) {
  const press = { x: 100, y: 100, time: 0, mouse: false, control: first };
  return isStray(
    { ...press, time: 200, ...then },
    { press, isNewcomer: (control) => control === newcomer, lastActive: 50 },
  );
}

test('a second tap does not press what has appeared under the finger', () => {
  expect(second(board, { control: newcomer, x: 115 })).toBe(true);
});

test('a second tap does not fall through a control that has gone', () => {
  expect(second(gone, { control: board })).toBe(true);
});

test.each([
  ['the same control again', undo, { control: undo }],
  ['a neighbour that was there all along', undo, { control: board, y: 90 }],
  ['a new control elsewhere', board, { control: newcomer, x: 140 }],
  ['a new control that the mouse was moved to', board, { control: newcomer, x: 108, mouse: true }],
  ['a new control after time to see it', board, { control: newcomer, time: 600 }],
])('a press on %s counts', (_, first, then) => {
  expect(second(first, then)).toBe(false);
});
